#pragma once

#include "views/tools/rules/playtest.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace hexfolio {

/// This shows one sentence, whose variable words open menus, and what the trial has found about it.
class SentenceCard : public QWidget {
    Q_OBJECT

public:
    SentenceCard(Playtest& playtest, Id<Sentence> id);

    /// The sentence must still be in the document.
    void refresh(const QList<Finding>& findings);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool isPicked() const;
    QLabel* wordsLabel(const QString& name);
    QString link(const QString& key, const QString& text) const;
    QString detailsOf(Sentence& sentence) const;

    Playtest& m_playtest;
    Id<Sentence> m_id;
    QList<Finding> m_findings;
    bool m_hasChosenWord = false;
    QCheckBox* m_switch;
    QLabel* m_words;
    QLabel* m_details;
    QLabel* m_errors;
    QLabel* m_warnings;
    QWidget* m_up;
    QWidget* m_down;
    QWidget* m_movement;
    QWidget* m_buttons;
};

/// This shows the messages of one level, and hides the label while there are none.
void showFindings(QLabel* label, const QList<Finding>& findings, Finding::Level level);

} // namespace hexfolio
