#pragma once

#include "tests/support/window_driver.h"

namespace hexfolio {

/// This works the Rules workspace, and counts each click, each key and each typed word as one action.
class RulesDriver : public WindowDriver {
public:
    explicit RulesDriver(const QString& templateId = "blank");
    explicit RulesDriver(const Document& document);

    int actions() const { return m_actions; }
    QStringList sentences();
    /// This is the path of the card whose sentence has these words.
    QString card(const QString& words);

    /// This takes the first match in the list of sentences.
    void add(const QString& query);
    /// This opens the menu of the word with that key in the picked sentence, and takes an entry.
    void chooseWord(const QString& key, const QString& entry);
    void play(const QList<Hex>& clicks);
    void awaitTrial();

private:
    int m_actions = 0;
};

} // namespace hexfolio
