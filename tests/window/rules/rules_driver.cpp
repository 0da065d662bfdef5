#include "tests/window/rules/rules_driver.h"

#include "model/rules/wording/words.h"
#include "views/tools/rules/rules_picks.h"

#include <QTest>

namespace hexfolio {

RulesDriver::RulesDriver(const QString& templateId) : WindowDriver(templateId), m_actions(1) {
    clickButton("Rules");
}

RulesDriver::RulesDriver(const Document& document) : m_actions(1) {
    session().model.reset(document);
    clickButton("Rules");
}

QStringList RulesDriver::sentences() {
    QStringList texts;
    for (const Sentence& sentence : document().rules.sentences)
        texts << hexfolio::textOf(sentence, document());
    return texts;
}

QString RulesDriver::card(const QString& words) {
    for (const Sentence& sentence : document().rules.sentences) {
        if (hexfolio::textOf(sentence, document()).contains(words))
            return "sentence-" + QString::number(sentence.id.number);
    }
    return "no sentence with " + words;
}

void RulesDriver::add(const QString& query) {
    clickButton("Add a sentence…");
    typeInto("query", query);
    key(Qt::Key_Return);
    m_actions += 3;
}

void RulesDriver::chooseWord(const QString& key, const QString& entry) {
    const QString picked = "sentence-" + QString::number(rulesPicks(session()).sentence.number);
    const bool isDetail = !textOf(picked + "/words").contains("href='" + key + "'");
    auto* label = static_cast<QLabel*>(widget(picked + (isDetail ? "/details" : "/words")));
    QVERIFY2(label->text().contains("href='" + key + "'"), qPrintable(label->text()));
    expect("QMenu", [entry](QWidget* opened) {
        auto* menu = static_cast<QMenu*>(opened);
        for (QAction* action : menu->actions()) {
            if (action->text() == entry)
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, Qt::Key_Return);
    });
    emit label->linkActivated(key);
    awaitAnswers();
    m_actions += 2;
}

void RulesDriver::play(const QList<Hex>& clicks) {
    if (rulesPicks(session()).showsExample) {
        widget("sentences/switch")->setFocus();
        key(Qt::Key_Escape);
    }
    for (const Hex cell : clicks)
        clickCell(cell);
}

void RulesDriver::awaitTrial() {
    QTRY_VERIFY_WITH_TIMEOUT(!textOf("trial").startsWith("Trying"), 120'000);
}

} // namespace hexfolio
