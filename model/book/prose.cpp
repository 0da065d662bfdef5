#include "model/book/prose.h"

#include "model/base/translate.h"
#include "model/document/book_references.h"
#include "model/rules/compiled_game.h"

namespace hexfolio::book {
namespace {

using engine::Outcome;
using engine::Part;

QString playersAt(engine::Seats seats) {
    const QStringList ordinals{tr("first"),  tr("second"), tr("third"),
                               tr("fourth"), tr("fifth"),  tr("sixth")};
    QStringList named;
    for (int seat = 0; seat < mostPlayers; ++seat) {
        if ((seats >> seat & 1) != 0)
            named << ordinals[seat];
    }
    return (named.size() == 1 ? tr("the %1 player") : tr("the %1 players")).arg(listed(named, tr("and")));
}

/// This is empty, or reads like "for the first player, on the game's first turn".
QString scopeOf(Sentence sentence, const Document& document) {
    const engine::Seats seats = std::exchange(sentence.terms.seats, engine::everySeat);
    QStringList limits{inMidSentence(limitsOf(sentence, document))};
    if (seats != engine::everySeat)
        limits.prepend(tr("for %1").arg(playersAt(seats)));
    limits.removeAll(QString());
    return limits.join(", ");
}

/// An ending is told the other way round: its outcome, and then when that comes about.
struct EndingWords {
    QString outcome, when;
};

EndingWords endingWordsOf(Sentence sentence, const Document& document) {
    EndingWords words;
    const QString scope = scopeOf(sentence, document);
    for (const Word& word : wordsOf(sentence, document))
        (word.key == "outcome" || !words.outcome.isEmpty() ? words.outcome : words.when) += word.text;
    words.outcome.chop(1);
    words.when = inMidSentence(words.when.chopped(2)) + (scope.isEmpty() ? scope : " (" + scope + ')');
    return words;
}

QString directionsOf(const MoveRule& rule, const Document& document) {
    HexSet straight, diagonal;
    for (int way = 0; way < 6; ++way) {
        straight.insert(Hex::direction(way));
        diagonal.insert(Hex::diagonal(way));
    }
    if (rule.offsets == straight)
        return tr("in any of the six directions");
    if (rule.offsets == diagonal)
        return tr("along any of the six diagonals");
    if (rule.offsets == (straight | diagonal))
        return tr("in any of the six directions or along any diagonal");
    const Layout layout = document.board.layout();
    QList<QPointF> ways;
    for (const Hex offset : rule.offsets)
        ways << (layout.centreOf(offset) - layout.centreOf({})) / layout.cell();
    const bool isForward = rule.isRelative && (rule.offsets - straight).isEmpty() &&
                           std::ranges::all_of(ways, [](QPointF way) { return way.y() < -0.01; });
    if (isForward && ways.size() == 1 && std::abs(ways[0].x()) < 0.01)
        return tr("straight ahead");
    if (isForward && ways.size() == 2 && std::abs(ways[0].x() + ways[1].x()) < 0.01)
        return tr("forward to the left or to the right");
    return isForward && ways.size() == 3 ? tr("in any of the three forward directions")
                                         : tr("in a direction that its figure shows");
}

/// This follows "It" or "It also".
QString gaitInWords(const MoveRule& rule, const Document& document) {
    const QString ways = directionsOf(rule, document);
    const QString hurdle =
        rule.use == MoveRule::Use::CaptureOnly ? tr("rival piece") : tr("piece of any side");
    const QString chain =
        rule.range == 1   ? QString()
        : rule.range == 0 ? tr(". From there it can hop again in the same move, and may change direction")
                          : tr(". It can make up to %1 such hops in one move").arg(numberInWords(rule.range));
    switch (rule.gait) {
    case engine::Gait::Step:
        return tr("moves one cell %1").arg(ways);
    case engine::Gait::Leap:
        if (const int reach = rule.offsets.isEmpty() ? 0 : rule.offsets.first().distanceTo({});
            reach > 1 && rule.offsets == HexSet(Hex().ring(reach)))
            return tr("leaps to any cell that is exactly %1 steps away, over whatever lies between")
                .arg(numberInWords(reach));
        return tr("leaps to a cell that its figure shows, over whatever lies between");
    case engine::Gait::Ride:
        return tr("slides %1 in a straight line, %2, and never over a piece")
            .arg(rule.range == 0   ? tr("any distance")
                 : rule.range == 1 ? tr("one cell")
                                   : tr("up to %1 cells").arg(numberInWords(rule.range)),
                 ways);
    case engine::Gait::Hop:
        return tr("hops over a neighbouring %1, %2, to the empty cell just beyond it%3")
            .arg(hurdle, ways, chain);
    case engine::Gait::LongHop:
        break;
    }
    return tr("crosses any number of empty cells %2, hops over one %1, and lands on any empty cell in the "
              "clear "
              "stretch beyond it%3")
        .arg(hurdle, ways, chain);
}

bool hasPart(Part part, const Document& document) {
    return std::ranges::any_of(document.rules.sentences,
                               [part](const Sentence& each) { return each.isOn && each.terms.part == part; });
}

QString swapInWords(const Document& document) {
    const auto game = compileGame(document, document.setups.value(0));
    if (!game || game->game.swapsSides)
        return tr("To swap, the two players exchange colours. It is then the turn of the one who began.");
    return (swapMirrorOf(document.board) == Isometry()
                ? tr("To swap, change what was played to your own colour, in place of your turn.")
                : tr("To swap, change what was played to your own colour and mirror it in the long diagonal, "
                     "in place of your turn.")) +
           tr(" The first player then plays again.");
}

} // namespace

QString inMidSentence(const QString& text) {
    return text.left(1).toLower() + text.mid(1);
}

QString numberInWords(qint64 number) {
    return QStringList{tr("no"),   tr("one"), tr("two"),   tr("three"), tr("four"),
                       tr("five"), tr("six"), tr("seven"), tr("eight"), tr("nine")}
        .value(number, QLocale().toString(number));
}

QList<Sentence> sentencesIn(RulesSection section, const Document& document) {
    QList<Sentence> sentences = document.rules.sentences;
    // A limit on where a piece may be placed belongs beside the rule that places it.
    const auto sectionOf = [](const engine::Terms& terms) {
        const bool isLimit = terms.part == Part::Neighbours || terms.part == Part::Restriction;
        return isLimit && terms.motion == engine::Motion::BePlaced ? RulesSection::Turn
                                                                   : partOf(terms.part).section();
    };
    sentences.removeIf([&](const Sentence& each) { return !each.isOn || sectionOf(each.terms) != section; });
    return sentences;
}

QString proseOf(const Sentence& sentence, const Document& document) {
    QString text;
    Sentence copy = sentence;
    for (const Word& word : wordsOf(copy, document))
        text += word.text;
    if (sentence.terms.part == Part::Team)
        text = tr("%1 play as a team.").arg(playersAt(sentence.terms.team));
    if (sentence.terms.part == Part::Swap)
        text = tr("On their first turn only, the second player may swap.");
    if (sentence.terms.part == Part::HomeCells)
        text = tr("For %1, the starting cells are those of %2.")
                   .arg(nounFor(sentence.pieces, PieceForm::OneKind, document),
                        nounFor(sentence.place, PlaceForm::Whole, document));
    if (sentence.terms.turns == engine::Turns::AfterFirstOfEach && !engine::isAction(sentence.terms.part)) {
        text += tr(" This does not apply on your own first turn.");
        copy.terms.turns = engine::Turns::Every;
    }
    const QString scope = scopeOf(copy, document);
    return asLiteral(capitalised(scope.isEmpty() ? text : scope + ", " + inMidSentence(text)));
}

QString explanationOf(const Sentence& sentence, const Document& document) {
    const engine::Terms& terms = sentence.terms;
    const QString chain = tr("A chain is a set of pieces that are linked through neighbouring cells.");
    const QMap<Part, QString> explanations{
        {Part::Swap, terms.part == Part::Swap ? swapInWords(document) : QString()},
        {Part::MoveLine,
         tr("The pieces must stand next to each other, and the cells that they move to must be "
            "empty unless they push.")},
        {Part::Team, tr("Partners are not each other’s rivals, and they win together.")},
        {Part::RoyalSafety,
         tr("A piece is attacked when a rival piece could capture it with its next move.")},
        {Part::Promotion, tr("Only the cell where the whole move ends counts.")},
        {Part::NoMove,
         tr("This is judged when your turn comes. A player with no pieces to move or place has no move.")},
        {Part::Hopping, terms.takesAtOnce
                            ? QString()
                            : tr("Until then it stays in the way, and it cannot be hopped over again.")},
        {Part::EnPassant, tr("This is allowed only on the very next turn.")},
        {Part::MustCapture,
         (terms.compulsion == engine::Compulsion::Most
              ? tr("Where several moves capture equally many, you may choose among them. Every kind of piece "
                   "counts as one.")
              : QString()) +
             (hasPart(Part::Hopping, document) ? tr(" A piece that can capture again must do so.")
                                               : QString())},
        {Part::Join, chain},
        {Part::Touch, chain},
        {Part::Ring, tr("The cells inside a ring may be empty, or hold anyone’s pieces.")},
        {Part::Row, tr("A row is a straight line of pieces on neighbouring cells, with no gap.")},
        {Part::Group, tr("A group is all the pieces that are linked through neighbouring cells.")},
        {Part::NoProgress, tr("The turns of all the players are counted together.")}};
    return explanations.value(terms.part).trimmed();
}

QList<Endings> endingsOf(const Document& document) {
    QList<Endings> groups;
    QList<QList<EndingWords>> words;
    for (const Sentence& sentence : sentencesIn(RulesSection::End, document)) {
        const EndingWords these = endingWordsOf(sentence, document);
        if (groups.isEmpty() || words.last().last().outcome != these.outcome) {
            groups.emplaceBack();
            words.emplaceBack();
        }
        groups.last().sentences << sentence;
        groups.last().conditions << capitalised(these.when);
        words.last() << these;
    }
    for (qsizetype group = 0; group < groups.size(); ++group) {
        const QList<EndingWords>& ways = words[group];
        const QString outcome = asLiteral(ways[0].outcome);
        QString& prose = groups[group].prose;
        if (ways.size() == 1 && outcome.contains(','))
            prose = capitalised(asLiteral(ways[0].when)) + ", **" + outcome + "**.";
        else
            prose = "**" + capitalised(outcome) + "**" +
                    (ways.size() > 1 ? ":" : ' ' + asLiteral(ways[0].when) + '.');
        for (qsizetype way = 0; ways.size() > 1 && way < ways.size(); ++way)
            prose += "\n- " + asLiteral(ways[way].when) + (way + 1 < ways.size() ? tr("; or") : ".");
    }
    return groups;
}

QString aimOf(const Document& document) {
    QMap<Outcome, QStringList> when;
    for (const Sentence& sentence : sentencesIn(RulesSection::End, document)) {
        const bool speaksOfYou = sentence.terms.part < Part::FullBoard;
        const Outcome outcome = sentence.terms.outcome;
        if (speaksOfYou || outcome > Outcome::Share)
            when[outcome] << asLiteral(endingWordsOf(sentence, document).when);
    }
    const auto any = [&when](Outcome outcome) { return when.value(outcome).join(tr(", or ")); };
    const bool canWin = when.contains(Outcome::Win);
    QStringList aims;
    for (const auto& [outcome, pattern] : std::initializer_list<std::pair<Outcome, QString>>{
             {Outcome::Win, tr("You win %1.")},
             {Outcome::MostPieces, tr("Have the most pieces on the board when the game ends, which is %1.")},
             {Outcome::FewestPieces,
              tr("Have the fewest pieces on the board when the game ends, which is %1.")},
             {Outcome::LargestGroup, tr("Have the largest group when the game ends, which is %1.")},
             {Outcome::Lose, canWin ? tr("But you lose %1.")
                                    : tr("You lose %1. The same holds for your rival, so win by bringing "
                                         "that about for them.")},
             {Outcome::Out, tr("You are out of the game %1.")}}) {
        if (when.contains(outcome))
            aims << pattern.arg(any(outcome));
    }
    return aims.join(' ');
}

QString generalRuleOfMoving(const Document& document) {
    const auto hasMove = [&document](auto holds) {
        return std::ranges::any_of(
            document.kinds, [&](const PieceKind& kind) { return std::ranges::any_of(kind.moves, holds); });
    };
    const bool lands = !hasRules(document) || hasPart(Part::Landing, document);
    QStringList rules{!lands && hasPart(Part::MoveLine, document)
                          ? tr("A piece that moves alone ends on an empty cell.")
                      : lands ? tr("A move ends on an empty cell, unless it captures what stands there.")
                              : tr("A move always ends on an empty cell.")};
    if (hasMove(&MoveRule::isRelative))
        rules << tr("Forward is away from your own end of the board, and so differs for each player.");
    if (hasMove([](const MoveRule& rule) { return engine::isHop(rule.gait); }))
        rules << tr("The cell that a piece has left counts as empty.");
    if (hasPart(Part::Lost, document) && !hasPart(Part::RoyalSafety, document))
        rules << tr("Any piece may be moved into danger, or left there.");
    return rules.join(' ');
}

bool movesDiagonally(const PieceKind& kind) {
    return std::ranges::any_of(kind.moves, [](const MoveRule& rule) {
        return rule.gait != engine::Gait::Leap && rule.offsets.contains(Hex::diagonal(0));
    });
}

QString movesInWords(const PieceKind& kind, const Document& document) {
    const bool capturesByLanding = !hasRules(document) || hasPart(Part::Landing, document);
    QStringList sentences;
    for (const MoveRule& rule : kind.role == PieceKind::Role::Unit ? kind.moves : QList<MoveRule>()) {
        QString lead = sentences.isEmpty() ? tr("it %1") : tr("or it %1");
        if (rule.use == MoveRule::Use::CaptureOnly)
            lead = tr("to capture, and only then, it %1");
        if (rule.fromStartOnly)
            lead = tr("from a starting cell, %1")
                       .arg(sentences.isEmpty() || rule.use == MoveRule::Use::CaptureOnly ? lead
                                                                                          : tr("it also %1"));
        QString sentence = lead.arg(gaitInWords(rule, document));
        if (rule.use == MoveRule::Use::MoveOnly && capturesByLanding)
            sentence += tr(", without capturing");
        sentences << capitalised(sentence) + '.';
    }
    return sentences.isEmpty() ? tr("It does not move by itself.") : sentences.join(' ');
}

} // namespace hexfolio::book
