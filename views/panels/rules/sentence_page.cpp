#include "model/rules/wording/parts.h"
#include "views/panels/panel_parts.h"
#include "views/panels/rules/rules_pages.h"
#include "views/panels/rules/sentence_card.h"
#include "views/panels/rules/sentence_picker.h"
#include "views/tools/rules/rules_commands.h"
#include "views/tools/rules/rules_picks.h"
#include "views/widgets/controls.h"
#include "views/widgets/fold.h"
#include "views/widgets/layouts.h"

#include <QShortcut>

namespace hexfolio {
namespace {

/// This keeps a card for each sentence, in order, under the headings of the sections.
class SentenceList : public QWidget {
public:
    explicit SentenceList(Playtest& playtest) : m_playtest(playtest), m_column(stackIn(this, {})) {
        setObjectName("sentences");
        m_column->setSpacing(1);
        for (int section = 0; section <= int(RulesSection::End); ++section) {
            m_headings << headingLabel(nameOf(RulesSection(section)));
            m_headings.last()->setContentsMargins(0, 10, 0, 3);
            m_column->addWidget(m_headings.last());
        }
    }

    void refresh() {
        const QList<Sentence>& sentences = m_playtest.session().document().rules.sentences;
        m_cards.removeIf([&](const auto& card) {
            if (hexfolio::find(sentences, card.key()))
                return false;
            // One of its own buttons may have deleted the sentence.
            m_column->removeWidget(card.value());
            card.value()->hide();
            card.value()->deleteLater();
            return true;
        });
        const QList<Finding> findings = m_playtest.findings();
        int place = 0;
        for (int section = 0; section < m_headings.size(); ++section) {
            putAt(place++, m_headings[section]);
            const int first = place;
            for (const Sentence& sentence : sentences) {
                if (int(partOf(sentence.terms.part).section()) != section)
                    continue;
                SentenceCard*& card = m_cards[sentence.id];
                card = card ? card : new SentenceCard(m_playtest, sentence.id);
                putAt(place++, card);
                card->refresh(findingsAbout(sentence.id, findings));
                card->show();
            }
            m_headings[section]->setVisible(place > first);
        }
        const Id<Sentence> picked = rulesPicks(m_playtest.session()).sentence;
        if (std::exchange(m_shown, picked) != picked && m_cards.contains(picked))
            QTimer::singleShot(0, m_cards[picked], [card = m_cards[picked]] { scrollIntoView(card); });
    }

    static QList<Finding> findingsAbout(Id<Sentence> id, QList<Finding> findings) {
        findings.removeIf([id](const Finding& finding) { return finding.sentence != id; });
        return findings;
    }

private:
    void putAt(int place, QWidget* widget) {
        if (m_column->indexOf(widget) == place)
            return;
        m_column->removeWidget(widget);
        m_column->insertWidget(place, widget);
    }

    Playtest& m_playtest;
    QVBoxLayout* m_column;
    QList<QLabel*> m_headings;
    QMap<Id<Sentence>, SentenceCard*> m_cards;
    Id<Sentence> m_shown;
};

QString trialNote(Playtest& playtest) {
    if (playtest.session().document().rules.sentences.isEmpty())
        return tr(
            "This game has no rules yet, so diagrams allow any move that can be drawn.\n\nState it in a few "
            "sentences, and the studio will referee it. Begin with how the game is won, or start from a "
            "game that is like yours.");
    const auto report = playtest.report();
    return report ? summaryOf(*report) : tr("Trying these rules…");
}

} // namespace

QWidget* sentencePage(Playtest& playtest) {
    Session& session = playtest.session();
    auto* page = new QWidget;
    QPushButton* add =
        commandButton(tr("Add a sentence…"), [&playtest, page] { askForSentence(playtest, page->window()); });
    auto* start = new QPushButton(tr("Start from"));
    start->setMenu(startFromMenu(session, start));
    start->setToolTip(tr("Replaces these rules with another game’s"));
    QWidget* buttons = rowOf({add, start});
    buttons->layout()->setContentsMargins(14, 10, 14, 2);

    auto* list = new SentenceList(playtest);
    QLabel* errors = noteLabel({}, problemRole);
    QLabel* warnings = noteLabel({}, warningRole);
    QLabel* note = noteLabel();
    errors->setObjectName("ruleErrors");
    warnings->setObjectName("ruleWarnings");
    note->setObjectName("trial");
    note->setContentsMargins(0, 8, 0, 0);
    stackIn(page, {buttons, inspectorPage({list, errors, warnings, note})})->setSpacing(0);
    new QShortcut(
        QKeySequence::Cancel, page, [&playtest] { pickSentence(playtest, {}); },
        Qt::WidgetWithChildrenShortcut);
    followWhileShown(session, page, [=, &playtest] {
        list->refresh();
        const QList<Finding> general = SentenceList::findingsAbout({}, playtest.findings());
        showFindings(errors, general, Finding::Level::Error);
        showFindings(warnings, general, Finding::Level::Warning);
        note->setText(trialNote(playtest));
    });
    return page;
}

} // namespace hexfolio
