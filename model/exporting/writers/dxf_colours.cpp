#include "model/exporting/writers/dxf_colours.h"

#include <QColor>

namespace hexfolio {
namespace {

struct Numbered {
    int number;
    Colour colour;

    int gapTo(Colour other) const {
        return std::abs(colour.red() - other.red()) + std::abs(colour.green() - other.green()) +
               std::abs(colour.blue() - other.blue());
    }
};

/// Every reader knows these. 7 is black on paper.
QList<Numbered> plainColours() {
    QList<Numbered> all;
    for (const auto& [number, rgb] : QList<std::pair<int, quint32>>{{1, 0xff0000},
                                                                    {2, 0xffff00},
                                                                    {3, 0x00ff00},
                                                                    {4, 0x00ffff},
                                                                    {5, 0x0000ff},
                                                                    {6, 0xff00ff},
                                                                    {7, 0x000000},
                                                                    {250, 0x333333},
                                                                    {251, 0x5b5b5b},
                                                                    {252, 0x848484},
                                                                    {253, 0xadadad},
                                                                    {254, 0xd6d6d6},
                                                                    {30, 0xff7f00}})
        all.append({number, Colour::rgb(rgb)});
    return all;
}

QList<Numbered> allColours() {
    QList<Numbered> all = plainColours();
    // The others go round the hues by 15°, each in five brightnesses, both full and pale.
    constexpr std::array brightnesses{255, 204, 153, 127, 76};
    for (int number = 10; number < 250; ++number) {
        const Colour colour = Colour::rgb(QColor::fromHsv((number / 10 - 1) * 15, number % 2 == 0 ? 255 : 127,
                                                          brightnesses.at(size_t(number % 10 / 2)))
                                              .rgb());
        // Some repeat one of the first, and would look the same.
        if (std::none_of(all.cbegin(), all.cend(),
                         [&](const Numbered& known) { return known.gapTo(colour) <= 2; }))
            all.append({number, colour});
    }
    return all;
}

Numbered nearestAmong(const QList<Numbered>& choices, Colour colour) {
    return *std::min_element(choices.begin(), choices.end(), [colour](const Numbered& a, const Numbered& b) {
        return a.gapTo(colour) < b.gapTo(colour);
    });
}

} // namespace

QMap<Colour, int> colourNumbersFor(const QList<Colour>& operations, const QList<Colour>& shades) {
    const QList<Numbered> plain = plainColours();
    QList<Numbered> unused = allColours();
    const auto take = [&unused](int number) {
        return unused.removeIf([number](const Numbered& each) { return each.number == number; }) > 0;
    };
    QMap<Colour, int> numbers;
    for (QList<Colour> colours : {operations, shades}) {
        std::stable_sort(colours.begin(), colours.end(), [&](Colour a, Colour b) {
            return nearestAmong(plain, a).gapTo(a) < nearestAmong(plain, b).gapTo(b);
        });
        for (const Colour colour : std::as_const(colours)) {
            if (numbers.contains(colour))
                continue;
            int number = nearestAmong(plain, colour).number;
            if (!take(number) && !unused.isEmpty()) {
                number = nearestAmong(unused, colour).number;
                take(number);
            }
            numbers.insert(colour, number);
        }
    }
    return numbers;
}

} // namespace hexfolio
