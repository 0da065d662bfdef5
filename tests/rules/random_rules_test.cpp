#include "model/engine/turns.h"
#include "model/rules/conflicts.h"
#include "model/rules/trial/trial.h"
#include "model/rules/wording/parts.h"
#include "model/search/computer.h"
#include "model/storage/document_file.h"
#include "tests/support/games.h"
#include "tests/support/plain_rules.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <ranges>

// These play games made of sentences drawn at random. HEXFOLIO_RULES_SEEDS=N tries more of them.

using namespace hexfolio;
using namespace hexfolio::games;

namespace {

int seedCount(int usual) {
    return std::max(roundsFor(usual), qEnvironmentVariableIntValue("HEXFOLIO_RULES_SEEDS"));
}

void scramble(const Word& word, const Document& document, QRandomGenerator& random) {
    const auto scrambleField =
        Match{[&](const SwitchField& field) { *field.value = random.bounded(2) == 0; },
              [&](const WholeField& field) {
                  *field.value =
                      std::min(field.least + random.bounded(3) + int(field.most > 12) * 2, field.most);
              },
              [&](const ChoiceField& field) { field.choose(int(random.bounded(field.choices.size()))); },
              [](const auto&) {}};
    std::visit(Match{[](std::monostate) {},
                     [&](const Field& field) { std::visit(scrambleField, field.access); },
                     [&](const PiecesSlot& slot) {
                         if (slot.hasOwner && random.bounded(3) == 0)
                             slot.choice->whose = PieceChoice::Whose(random.bounded(6));
                         for (const PieceKind& kind : document.kinds) {
                             if (random.bounded(3) == 0)
                                 slot.choice->kinds << kind.id;
                         }
                     },
                     [&](const PlaceSlot& slot) {
                         const QList<PlaceChoice> places = placesOnOffer(document);
                         *slot.choice = places[random.bounded(places.size())];
                     },
                     [&](const SeatsSlot& slot) { *slot.seats = engine::Seats(random.bounded(16)); }},
               word.slot);
}

Sentence randomSentence(const SentencePart& part, const Document& document, QRandomGenerator& random) {
    Sentence sentence = part.usual;
    for (const Word& word : wordsOf(sentence, document)) {
        if (random.bounded(2) == 0)
            scramble(word, document, random);
    }
    if (random.bounded(8) == 0)
        sentence.terms.seats = engine::Seats(random.bounded(1, 4));
    if (part.variesByTurn() && random.bounded(8) == 0)
        sentence.terms.turns = engine::Turns(random.bounded(5));
    // Placing every kind for every owner would only make the test slow.
    if (sentence.terms.part == engine::Part::Place && sentence.pieces.kinds.size() != 1)
        sentence.pieces.kinds = {document.kinds[0].id};
    if (sentence.terms.part == engine::Part::TurnLength)
        sentence.terms.count = std::min(sentence.terms.count, 2);
    return sentence;
}

Document randomGame(int seed, bool isPlain) {
    QRandomGenerator random(seed);
    return samples::changed(game({}, {}, 2 + seed % 3), [&](Document& document) {
        document.board.plan.wrap = random.bounded(4) == 0 ? Wrap::Both : Wrap::None;
        document.board.updateFootprint();
        if (!isPlain) {
            document.kinds[2].moves[0].gait =
                random.bounded(2) == 0 ? MoveRule::Gait::Hop : MoveRule::Gait::LongHop;
            document.kinds[1].hasFacing = document.kinds[1].moves[0].isRelative = random.bounded(2) == 0;
        }
        Setup& setup = document.setups[0];
        for (const Hex cell : document.board.cells()) {
            if (random.bounded(5) < 2)
                setup.pieces << Piece{
                    cell, document.kinds[random.bounded(4)].id,
                    setup.seats.value(random.bounded(2 * int(setup.seats.size()) + 1) / 2).player};
        }
        for (const int wanted = 4 + random.bounded(5); document.rules.sentences.size() < wanted;) {
            const qsizetype among = document.rules.sentences.isEmpty() ? 3 : sentenceParts().size();
            const Sentence sentence =
                randomSentence(sentenceParts()[random.bounded(among)], document, random);
            if (isPlain && (!PlainRules::knows(sentence) || sentence.terms.outcome == engine::Outcome::Out ||
                            (sentence.terms.part == engine::Part::Surrounding &&
                             sentence.others.whose != PieceChoice::Whose::Rivals)))
                continue;
            addEntry(document.rules.sentences, sentence);
            const QList<Finding> conflicts = conflictsIn(document, setup);
            if (std::any_of(conflicts.begin(), conflicts.end(),
                            [](const Finding& each) { return each.level == Finding::Level::Error; }))
                document.rules.sentences.removeLast();
        }
    });
}

QByteArray described(const Document& document, int seed, const QString& more = {}) {
    QStringList texts{QString("Seed %1:").arg(seed)};
    for (const Sentence& sentence : document.rules.sentences)
        texts << textOf(sentence, document);
    return (texts.join('\n') + '\n' + more).toUtf8();
}

/// This makes a random whole action, with its chain and its promotion.
engine::Actions makeRandomAction(engine::Match& match, QRandomGenerator& random) {
    engine::Actions way;
    do {
        engine::Actions legal;
        match.addLegalActions(legal);
        if (legal.empty())
            break;
        way.push_back(legal[random.bounded(quint32(legal.size()))]);
        match.make(way.back());
    } while (match.status().phase != engine::Status::Phase::Acting);
    return way;
}

PlainRules::Board plainBoardOf(const Referee& referee) {
    PlainRules::Board board;
    for (const Piece& piece : referee.position().pieces)
        board.insert(piece.cell, piece);
    return board;
}

QList<QList<Piece>> sortedPieces(const QList<PlainRules::Board>& boards) {
    QList<QList<Piece>> lists;
    for (const PlainRules::Board& board : boards)
        lists << board.values();
    std::sort(lists.begin(), lists.end());
    return lists;
}

} // namespace

class RandomRulesTest : public QObject {
    Q_OBJECT

private slots:
    void undoRestoresThePositionAndItsHash() {
        int actions = 0;
        for (int seed = 0; seed < seedCount(300); ++seed) {
            const Document document = randomGame(seed, false);
            const auto referee = refereeOf(document);
            engine::Match& match = referee->match();
            QRandomGenerator random(seed);
            QList<std::tuple<engine::Position, quint64, std::size_t>> past;
            do {
                past.emplaceBack(match.position(), match.hash(), match.depth());
                QVERIFY2(match.status().phase == engine::Status::Phase::Acting, described(document, seed));
            } while (past.size() < 30 && !makeRandomAction(match, random).empty());
            actions += int(past.size());
            for (const auto& [position, hash, depth] : std::views::reverse(past)) {
                match.undoTo(depth);
                QVERIFY2(match.position() == position && match.hash() == hash, described(document, seed));
            }
        }
        QVERIFY(actions > roundsFor(3000));
    }

    void checkingAnActionAsItIsMadeAllowsJustTheLegalOnes() {
        for (int seed = 0; seed < seedCount(200); ++seed) {
            const Document document = randomGame(seed, seed % 2 == 0);
            const auto referee = refereeOf(document);
            engine::Match& match = referee->match();
            engine::Random random(seed);
            for (int count = 0; count < 12; ++count) {
                engine::Actions legal, plausible, made;
                match.addLegalActions(legal);
                match.addPlausibleActions(plausible);
                for (const engine::Action action : plausible) {
                    if (match.tryMake(action)) {
                        made.push_back(action);
                        match.undo();
                    }
                }
                QVERIFY2(made == legal, described(document, seed));
                const std::optional<engine::Action> drawn = match.makeRandom(random);
                QVERIFY2(!drawn || std::ranges::count(legal, *drawn) == 1, described(document, seed));
            }
        }
    }

    void theComputerPlaysAnyGameByItsRules() {
        int actions = 0;
        for (int seed = 0; seed < seedCount(80); ++seed) {
            const Document document = randomGame(seed, false);
            const auto referee = refereeOf(document);
            engine::Match& match = referee->match();
            engine::Computer computer(match.game(), match.position());
            engine::Random random(seed);
            engine::Budget budget;
            for (int count = 0; count < 4; ++count) {
                engine::Actions legal;
                match.addLegalActions(legal);
                const std::size_t depth = match.depth();
                const auto action = computer.act(match, engine::Strength::Easy, budget, random);
                QVERIFY2(action ? std::ranges::count(legal, *action) == 1 : legal.empty(),
                         described(document, seed));
                QCOMPARE(match.depth(), depth + std::size_t(action.has_value()));
                actions += int(action.has_value());
            }
        }
        QVERIFY(actions > seedCount(80));
    }

    void everyMoveIsReadBackAsItWasWritten() {
        for (int seed = 0; seed < seedCount(300); ++seed) {
            const Document document = randomGame(seed, false);
            const Loaded reopened = *parseDocument(documentBytes(document));
            QVERIFY2(reopened.document == document && reopened.warnings.isEmpty(),
                     described(document, seed, reopened.warnings.join(' ')));
            const auto referee = refereeOf(document);
            engine::Match& match = referee->match();
            QRandomGenerator random(seed);
            engine::Actions played;
            for (int count = 0; count < 16; ++count) {
                const engine::Actions way = makeRandomAction(match, random);
                played.insert(played.end(), way.begin(), way.end());
            }
            const Setup end = referee->position();
            match.undoTo(0);
            QString moves;
            for (const std::string& line : engine::linesOf(match, played))
                moves += QString::fromStdString(line) + '\n';
            const Judgement judgement = judged(document, moves);
            QVERIFY2(!judgement.illegal,
                     described(document, seed,
                               judgement.illegal ? moves + judgement.illegal->in(moves).text() : QString()));
            const Diagram diagram{.setup = document.setups[0].id, .moves = moves, .followsRules = true};
            const Replay replay(document, diagram);
            QVERIFY2((*refereeAt(document, diagram, replay.lastFrame()))->position() == end,
                     described(document, seed, moves));
            QVERIFY2(replay.positionAt(replay.lastFrame()).pieces == end.pieces,
                     described(document, seed, moves));
        }
    }

    void theCountIsTheSameOnATurnedBoard() {
        for (int seed = 0; seed < seedCount(150); ++seed) {
            const Document document = randomGame(seed, false);
            const Isometry turn = Isometry::turn(1 + seed % 5);
            const Document turned = samples::changed(document, [&](Document& edited) {
                for (Seat& seat : edited.setups[0].seats)
                    seat = {seat.player, turn(seat.start), seat.forward.mapped(turn)};
                for (Piece& piece : edited.setups[0].pieces)
                    piece = {turn(piece.cell), piece.kind, piece.owner, piece.facing.mapped(turn)};
            });
            const auto referee = refereeOf(document);
            if (referee->match().stepCount() > 2)
                continue;
            const int depth = countsOf(*referee, 1)[0] < 60 && referee->compiled().game.actions.size() == 1 &&
                                      !referee->compiled().game.has(engine::Part::TurnLength)
                                  ? 2
                                  : 1;
            QVERIFY2(countsOf(*referee, depth) == countsOf(*refereeOf(turned), depth),
                     described(document, seed));
        }
    }

    void theTablesAgreeWithThePlainReading() {
        int endings = 0;
        for (int seed = 0; seed < seedCount(80) || (endings < 3 && seed < 400); ++seed) {
            const Document document = randomGame(seed, true);
            const PlainRules plain(document, document.setups[0]);
            const auto referee = refereeOf(document);
            engine::Match& match = referee->match();
            QRandomGenerator random(seed);
            const int turns = match.game().has(engine::Part::RoyalSafety) ? 2 : 8;
            for (int turn = 0; turn < turns && !match.isOver(); ++turn) {
                const PlainRules::Board before = plainBoardOf(*referee);
                const int seat = match.status().seat;
                QList<PlainRules::Board> after;
                engine::forEachTurn(match, [&](std::span<const engine::Action>) {
                    return after << plainBoardOf(*referee), true;
                });
                QVERIFY2(sortedPieces(after) == sortedPieces(plain.successors(before, seat)),
                         described(document, seed, QString::number(turn)));
                const std::size_t depth = match.depth();
                if (makeRandomAction(match, random).empty())
                    break;
                QList<Hex> changed;
                for (const engine::Match::Change change : match.changesSince(depth))
                    changed << referee->compiled().cells.mid(change.slot, 1);
                bool isOver = false;
                for (const Sentence& ending : document.rules.sentences) {
                    for (int each = 0; engine::isEnding(ending.terms.part) && each < match.game().seatCount;
                         ++each)
                        isOver = isOver || ((ending.terms.seats >> each & 1) != 0 &&
                                            plain.makesShape(ending, plainBoardOf(*referee), changed, each));
                }
                QVERIFY2(match.isOver() == isOver, described(document, seed, QString::number(turn)));
                endings += int(isOver);
            }
        }
        QVERIFY(endings >= 3);
    }

    void aTrialOfAnyRulesEndsAndIsRepeatable() {
        for (int seed = 0; seed < seedCount(60) / 10; ++seed) {
            const Document document = randomGame(seed, false);
            Progress progress;
            const TrialReport report = runTrial(document, document.setups[0], progress);
            QVERIFY2(report.games > 0 || !report.findings.isEmpty(), described(document, seed));
            QCOMPARE(summaryOf(runTrial(document, document.setups[0], progress)), summaryOf(report));
        }
    }
};

HEXFOLIO_TEST(random_rules, RandomRulesTest)
#include "random_rules_test.moc"
