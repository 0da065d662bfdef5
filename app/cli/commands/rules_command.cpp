#include "app/cli/board_options.h"
#include "app/cli/position_options.h"
#include "app/cli/source_document.h"
#include "model/rules/places.h"
#include "model/rules/trial/trial.h"
#include "model/rules/wording/words.h"
#include "model/storage/json_text.h"

#include <QJsonArray>

namespace hexfolio {
namespace {

int listRules(const Invocation& invocation) {
    return withBoard(invocation, [&](const Document& document) {
        const bool namesSetup = invocation.options.contains("setup");
        const Result<Setup> setup = namesSetup ? chosenSetup(invocation, document) : document.setups.value(0);
        if (!setup)
            return fail(setup.error());
        TrialReport report;
        runWatched([&](Progress& progress) { report = runTrial(document, *setup, progress); });
        QJsonArray sentences, findings;
        QList<Id<Sentence>> listed;
        QString text;
        for (const Sentence& sentence : document.rules.sentences) {
            if (namesSetup ? !holdsIn(sentence, *setup) : !sentence.isOn)
                continue;
            listed << sentence.id;
            sentences << textOf(sentence, document);
            text += QString("%1. %2\n").arg(QString::number(listed.size()), textOf(sentence, document));
        }
        text += text.isEmpty() ? "" : "\n";
        for (const Finding& finding : std::as_const(report.findings)) {
            const bool isError = finding.level == Finding::Level::Error;
            const qsizetype number = listed.indexOf(finding.sentence) + 1;
            findings << QJsonObject{{"level", isError ? "error" : "warning"},
                                    {"message", finding.message},
                                    {"sentence", number > 0 ? QJsonValue(number) : QJsonValue()}};
            const QString level = isError ? tr("Error") : tr("Warning");
            text += (number > 0 ? tr("%1 at sentence %2").arg(level, QString::number(number)) : level) +
                    ": " + finding.message + '\n';
        }
        if (!invocation.options.contains("json"))
            return print(text + (report.games > 0 ? summaryOf(report) + '\n' : QString()));
        return print(QString(jsonText(QJsonObject{{"sentences", sentences}, {"findings", findings}}) + '\n'));
    });
}

} // namespace

Command rulesCommand() {
    return {"rules",
            {"SOURCE"},
            tr("List the rules, and what a quick trial finds wrong with them"),
            QList<Option>{{"setup", "NAME", tr("The setup to try them on; default the first")},
                          {"json", {}, tr("Print JSON")}} +
                boardOptions(),
            {"hexfolio rules template:yavalath"},
            listRules};
}

} // namespace hexfolio
