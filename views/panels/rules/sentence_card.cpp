#include "views/panels/rules/sentence_card.h"

#include "model/rules/places.h"
#include "model/rules/rule_editing.h"
#include "views/panels/panel_parts.h"
#include "views/panels/rules/word_menus.h"
#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QCheckBox>

namespace hexfolio {
namespace {

const QString movementFold = "movement";

/// This gives what a detail is set to, with its name where the value alone would say too little.
QString detailText(const Word& word, const Document& document) {
    const auto ofField = [&](const Field& field) {
        return std::visit(Match{[&](const SwitchField& own) { return *own.value ? tr("yes") : tr("no"); },
                                [&](const WholeField& own) { return QLocale().toString(*own.value); },
                                [&](const ChoiceField& own) { return own.choices[own.current].label; },
                                [](const auto&) { return QString(); }},
                          field.access);
    };
    return std::visit(
        Match{ofField,
              [&](const PiecesSlot& own) { return nounFor(*own.choice, PieceForm::Plural, document); },
              [&](const PlaceSlot& own) { return nounFor(*own.choice, own.form, document); },
              [](const auto&) { return QString(); }},
        word.slot);
}

} // namespace

void showFindings(QLabel* label, const QList<Finding>& findings, Finding::Level level) {
    QStringList messages;
    for (const Finding& finding : findings) {
        if (finding.level == level)
            messages << finding.message;
    }
    label->setText(messages.join('\n'));
    label->setVisible(!messages.isEmpty());
}

SentenceCard::SentenceCard(Playtest& playtest, Id<Sentence> id)
    : m_playtest(playtest), m_id(id), m_switch(new QCheckBox), m_words(wordsLabel("words")),
      m_details(wordsLabel("details")), m_errors(noteLabel({}, problemRole)),
      m_warnings(noteLabel({}, warningRole)) {
    Session& session = playtest.session();
    setObjectName("sentence-" + QString::number(id.number));
    m_switch->setObjectName("switch");
    m_switch->setToolTip(tr("Switch this sentence off or on, without losing it"));
    m_switch->setAccessibleName(tr("In force"));
    m_errors->setObjectName("errors");
    m_warnings->setObjectName("warnings");
    m_details->setFont(m_errors->font());
    m_details->setForegroundRole(mutedRole);
    connect(m_switch, &QCheckBox::clicked, this, [&session, id](bool isOn) {
        editSentence(session, id, isOn ? tr("Switch Sentence On") : tr("Switch Sentence Off"),
                     [isOn](Sentence& sentence, Document&) { sentence.isOn = isOn; });
    });

    const auto button = [this](const QString& icon, const QString& name, const std::function<void()>& run) {
        QToolButton* made = iconButton(icon, name);
        made->setObjectName(icon);
        made->setFocusPolicy(Qt::TabFocus);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    m_up = button("up", tr("Move up"), [&session, id] { moveSentence(session, id, -1); });
    m_down = button("down", tr("Move down"), [&session, id] { moveSentence(session, id, 1); });
    m_movement = commandButton(tr("How pieces move…"), [&session] {
        session.show(session.picks().setup);
        emit session.foldWanted(movementFold);
    });
    m_buttons = rowOf({m_movement, m_up, m_down,
                       button("remove", tr("Delete"), [&session, id] { deleteSentence(session, id); })});
    m_buttons->layout()->setSpacing(0);
    m_buttons->setFixedHeight(m_movement->sizeHint().height());
    static_cast<QBoxLayout*>(m_buttons->layout())->insertStretch(1);

    auto* text = new QWidget;
    stackIn(text, {m_words, m_errors, m_warnings, m_details, m_buttons})->setSpacing(4);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 6, 6);
    row->setSpacing(8);
    m_switch->setFixedHeight(18);
    row->addWidget(m_switch, 0, Qt::AlignTop);
    row->addWidget(text, 1);
    for (QWidget* clicked : QList<QWidget*>{this, m_words, m_details})
        clicked->installEventFilter(this);
}

QLabel* SentenceCard::wordsLabel(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    label->setFocusPolicy(Qt::TabFocus);
    label->setContextMenuPolicy(Qt::NoContextMenu);
    connect(label, &QLabel::linkActivated, this, [this, label](const QString& key) {
        const QPoint where = label->underMouse() ? QCursor::pos() + QPoint(-12, 12)
                                                 : label->mapToGlobal(label->rect().bottomLeft());
        m_hasChosenWord = true;
        pickSentence(m_playtest, m_id);
        chooseWord(m_playtest.session(), m_id, key, parentWidget(), where);
    });
    return label;
}

QString SentenceCard::link(const QString& key, const QString& text) const {
    // A short choice reads best in one piece.
    return QString("<a href='%1' style='text-decoration: none; white-space: %2; color: %3; "
                   "background-color: %4'>%5</a>")
        .arg(key, text.size() < 20 ? "pre" : "normal", palette().color(QPalette::Highlight).name(),
             palette().color(chosenRole).name(), text.toHtmlEscaped());
}

QString SentenceCard::detailsOf(Sentence& sentence) const {
    const Document& document = m_playtest.session().document();
    QStringList lines, limits;
    limits << link(limitKeys::seats,
                   sentence.terms.seats == engine::everySeat ? tr("for every seat") : tr("for some seats"));
    if (document.setups.size() > 1 || !sentence.setups.isEmpty())
        limits << link(limitKeys::setups,
                       sentence.setups.isEmpty() ? tr("in every setup") : tr("in some setups"));
    for (const Word& word : editableWordsOf(sentence, document)) {
        if (!word.text.isEmpty() || !word.applies)
            continue;
        const Field* field = std::get_if<Field>(&word.slot);
        const QString value = link(word.key, detailText(word, document));
        if (word.key == turnsField(sentence).key)
            limits << value;
        else
            lines << (field ? field->label.toHtmlEscaped() : tr("It concerns")) + ": " + value;
    }
    return (lines << tr("It holds %1").arg(limits.join("&ensp;"))).join("<br>");
}

bool SentenceCard::isPicked() const {
    return rulesPicks(m_playtest.session()).sentence == m_id;
}

void SentenceCard::refresh(const QList<Finding>& findings) {
    const Session& session = m_playtest.session();
    const Document& document = session.document();
    Sentence sentence = *hexfolio::find(document.rules.sentences, m_id);
    const bool holds = session.setup() ? holdsIn(sentence, *session.setup()) : sentence.isOn;
    const QString limits = limitsOf(sentence, document);
    QString text = limits.isEmpty() ? limits : "<i>" + limits.toHtmlEscaped() + ":</i> ";
    for (const Word& word : wordsOf(sentence, document)) {
        // Two choices that stand side by side must not look like one.
        if (word.text == " ")
            text += "&ensp;";
        else if (!word.text.isEmpty())
            text += word.key.isEmpty() ? word.text.toHtmlEscaped() : link(word.key, word.text);
    }
    const QString paragraph("<p style='line-height: 118%; %1'>%2</p>");
    m_words->setText(paragraph.arg(sentence.isOn ? "" : "text-decoration: line-through", text));
    m_words->setForegroundRole(holds ? QPalette::WindowText : mutedRole);
    m_words->setAccessibleName(textOf(sentence, document));
    m_switch->setChecked(sentence.isOn);

    m_findings = findings;
    showFindings(m_errors, findings, Finding::Level::Error);
    showFindings(m_warnings, findings, Finding::Level::Warning);
    m_details->setVisible(isPicked());
    m_buttons->setVisible(isPicked());
    if (isPicked()) {
        m_details->setText(paragraph.arg("", detailsOf(sentence)));
        const auto canMove = [&](int places) {
            Rules rules = document.rules;
            return moveSentence(rules, m_id, places);
        };
        m_up->setEnabled(canMove(-1));
        m_down->setEnabled(canMove(1));
        m_movement->setVisible(sentence.terms.part == engine::Part::Move && session.setup());
    }
    updateGeometry();
    update();
}

void SentenceCard::paintEvent(QPaintEvent*) {
    if (!isPicked())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::Dark));
    painter.setBrush(palette().color(QPalette::Button));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

/// Picking a sentence moves the others, so it waits until a word has had its chance to take the click.
bool SentenceCard::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease) {
        m_hasChosenWord = false;
        QTimer::singleShot(0, this, [this] {
            if (!m_hasChosenWord)
                pickSentence(m_playtest, m_id, true);
        });
    }
    return false;
}

void SentenceCard::changeEvent(QEvent* event) {
    // The words' colours are written into their text.
    if (event->type() == QEvent::PaletteChange &&
        hexfolio::find(m_playtest.session().document().rules.sentences, m_id))
        refresh(m_findings);
    QWidget::changeEvent(event);
}

} // namespace hexfolio
