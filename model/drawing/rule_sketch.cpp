#include "model/drawing/rule_sketch.h"

#include "model/drawing/paths.h"

namespace hexfolio {
namespace {

Items sketchSign(QChar letter) {
    const Colour ink = Colour::rgb(0x2b221b);
    const Colour red = Colour::rgb(0xe0402a);
    const Colour green = Colour::rgb(0x1d9a55);
    const bool isOwn = letter.toLower() == 'o';
    Items items;
    if (letter == 'O')
        items.emplace_back(Figure{circlePath({}, 0.45), green});
    if (isOwn || letter.toLower() == 'x')
        items.emplace_back(Figure{circlePath({}, 0.32), isOwn ? white : ink, {ink, 0.05}});
    if (letter == 'X') {
        QPainterPath cross = linePath({-0.24, -0.24}, {0.24, 0.24});
        cross.addPath(linePath({-0.24, 0.24}, {0.24, -0.24}));
        items.emplace_back(Figure{cross, {}, {red, 0.14}});
    }
    if (letter == '*')
        items.emplace_back(Figure{circlePath({}, 0.2), green});
    if (letter == '>') {
        QPainterPath arrow = linePath({-0.4, 0}, {0.36, 0});
        arrow.addPolygon(QPolygonF({{0.1, -0.24}, {0.38, 0}, {0.1, 0.24}}));
        items.emplace_back(Figure{arrow, {}, {ink, 0.11}});
    }
    return items;
}

} // namespace

Items ruleSketch(const QString& sketch) {
    const QPainterPath cell = polygonPath(hexagonPoints({Orientation::Pointy, Length::mm(1)}));
    const QStringList rows = sketch.split(' ');
    Items cells, signs;
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            const QPointF centre(double(column) + (row == 1 ? 0 : 0.5), double(row - 1) * sqrt3 / 2);
            const QChar letter = rows[row][column];
            cells.emplace_back(Figure{cell.translated(centre),
                                      Colour::rgb(letter == '#' ? 0x7dbde8 : 0xd9c3a5),
                                      {Colour::rgb(0x8c7355), 0.05}});
            signs.emplace_back(Group{sketchSign(letter), translationBy(centre)});
        }
    }
    cells.insert(cells.end(), signs.begin(), signs.end());
    return cells;
}

} // namespace hexfolio
