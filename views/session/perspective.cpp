#include "views/session/perspective.h"

#include "views/session/session.h"

namespace hexfolio {

Perspective::Perspective(Session& session) : m_session(session) {
    session.m_perspectives << this;
}

Perspective::~Perspective() {
    m_session.m_perspectives.removeOne(this);
    if (isCurrent())
        m_session.m_current = m_session.m_perspectives.value(0);
}

bool Perspective::isCurrent() const {
    return m_session.m_current == this;
}

const Setup* Perspective::setup() const {
    return find(m_session.document().setups, m_session.picks().setup);
}

Status Perspective::editPieces(const QString& label, const std::function<Status(SetupEditor&)>& change) {
    return m_session.model.edit(label, [&](Document& document) -> Status {
        Setup* picked = findToEdit(document.setups, m_session.picks().setup);
        if (!picked)
            return Diagnostic{tr("Add a setup first, to put the pieces in.")};
        SetupEditor editor(document, *picked, armies());
        return change(editor);
    });
}

} // namespace hexfolio
