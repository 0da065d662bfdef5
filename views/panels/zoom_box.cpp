#include "views/panels/zoom_box.h"

#include "model/base/field.h"
#include "model/base/local_numbers.h"
#include "views/canvas/zoom_view.h"
#include "views/widgets/controls.h"

#include <QLineEdit>
#include <QToolTip>

namespace hexfolio {

ZoomBox::ZoomBox(ZoomView& view) : m_view(view) {
    setObjectName("zoom");
    setAccessibleName(tr("Zoom"));
    setToolTip(tr("Zoom. At 100% the board is its real size on this screen"));
    setEditable(true);
    setCompleter(nullptr);
    setInsertPolicy(NoInsert);
    setFixedWidth(112);
    addItem(tr("Fit"));
    for (const int percent : {25, 50, 100, 200, 400})
        addItem(localNumber(percent) + '%');
    connect(this, &QComboBox::textActivated, this, &ZoomBox::apply);
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (lineEdit()->isModified())
            apply(currentText());
    });
    connect(&view, &ZoomView::viewChanged, this, &ZoomBox::showZoom);
}

void ZoomBox::apply(const QString& text) {
    double percent = 0;
    if (text.trimmed().compare(itemText(0), Qt::CaseInsensitive) == 0)
        m_view.fit();
    else if (const Status read =
                 assignLocal({{}, {}, NumberField{&percent, 0.001, 1e6, "%"}}, text.section(u'·', -1)))
        m_view.setZoom(percent / 100);
    else
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(read.error().message), this);
    showZoom();
    m_view.setFocus();
}

void ZoomBox::showZoom() {
    const double percent = m_view.zoom() * 100;
    const QString text = localNumber(percent, percent < 1 ? 2 : percent < 10 ? 1 : 0) + '%';
    setEditText(m_view.isFitting() ? itemText(0) + " · " + text : text);
}

} // namespace hexfolio
