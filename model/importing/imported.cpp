#include "model/importing/imported.h"

#include "model/base/typed_text.h"

#include <QColor>
#include <QFileInfo>
#include <QRegularExpression>

namespace hexfolio {

Document blankImport(const QString& path) {
    Document document;
    document.title = QFileInfo(path).completeBaseName();
    document.board.cellSize = Length::mm(25);
    document.cellStyle.colouring = CellStyle::Colouring::Plain;
    for (const ThemePreset& preset : themePresets()) {
        if (preset.theme.preset == "parchment")
            document.theme = preset.theme;
    }
    return document;
}

void fitPlan(Plan& plan, const HexSet& cells) {
    const HexSet regular = plan.shape.cells(plan.orientation);
    plan.added = cells - regular;
    plan.removed = regular - cells;
}

Result<Loaded> finishImport(Document document, const Notices& warnings) {
    const Result<Notices> notices = settleLoaded(document);
    if (!notices)
        return notices.error();
    return Loaded{document, warnings + *notices};
}

Result<Loaded> documentWith(Document board, const RecordedGames& games, const Foreign& foreign) {
    const Notices faults = faultsOf(games);
    const bool hasAny =
        std::any_of(games.begin(), games.end(), [](const RecordedGame& game) { return game.hasStart; });
    if (!faults.isEmpty() && (!foreign.choices.sparesGoodGames || !hasAny))
        return games.size() == 1 ? *games[0].fault : Diagnostic{faults.join('\n')};
    board.diagrams.clear();
    QSet<QString> names;
    for (const RecordedGame& game : games) {
        if (!game.hasStart)
            continue;
        Diagram& diagram = board.diagrams.emplaceBack(game.diagram);
        diagram.id = {quint16(board.diagrams.size())};
        while (names.contains(diagram.name.toCaseFolded()))
            diagram.name += ' ' + QString::number(diagram.id.number);
        names << diagram.name.toCaseFolded();
    }
    return finishImport(board, faults + warningsOf(games));
}

Terrain terrainCalled(const QString& name, qsizetype number) {
    struct Familiar {
        QStringList words;
        quint32 colour;
        QString symbol;
    };
    static const QList<Familiar> familiar{
        {{"forest", "wood", "tree", "jungle"}, 0x5f9152, "forest"},
        {{"water", "sea", "lake", "ocean", "river"}, 0x6fa8d2, "waves"},
        {{"mountain", "rock", "peak"}, 0x9a938a, "mountain"},
        {{"hill"}, 0xbfa56c, "hills"},
        {{"marsh", "swamp", "bog"}, 0x86a58c, "marsh"},
        {{"desert", "sand", "dune"}, 0xe6cf94, "dunes"},
        {{"field", "farm"}, 0xd6c66a, "field"},
        {{"town", "city", "village"}, 0xc99a80, "town"},
        {{"castle", "fort"}, 0xa9a2b0, "castle"},
        {{"ruin"}, 0xb3a691, "ruins"},
        {{"grass", "plain", "meadow", "clear"}, 0xb5cf87, {}},
        {{"snow", "ice"}, 0xe6eef2, {}},
        {{"lava"}, 0xd2603a, {}},
    };
    static const QRegularExpression between(R"(s?(?:\P{L}+|$))");
    const QStringList words = foldedName(name.left(100)).split(between, Qt::SkipEmptyParts);
    for (const Familiar& each : familiar) {
        if (std::any_of(each.words.begin(), each.words.end(), [&](const QString& word) {
                return words.contains(word) || words.contains(word.chopped(word.endsWith('s') ? 1 : 0));
            }))
            return {{},
                    name,
                    Colour::rgb(each.colour),
                    {},
                    each.symbol.isEmpty() ? QString() : "symbols/" + each.symbol};
    }
    // The golden angle keeps any run of numbers far apart in hue.
    const QColor colour = QColor::fromHsl(int((90 + number * 137) % 360), 95, 175 - int(number % 3) * 22);
    return {{}, name, Colour::rgb(colour.rgb())};
}

QString quotedList(const QStringList& names) {
    constexpr qsizetype most = 4;
    QStringList quoted;
    for (const QString& name : names.mid(0, most))
        quoted << tr("“%1”").arg(name.simplified().left(60));
    const QString listed = quoted.join(", ");
    return names.size() > most ? tr("%1 and %2 more").arg(listed, QString::number(names.size() - most))
                               : listed;
}

} // namespace hexfolio
