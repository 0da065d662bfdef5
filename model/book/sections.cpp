#include "model/book/sections.h"

#include "model/base/translate.h"
#include "model/book/prose.h"
#include "model/book/tables.h"
#include "model/document/passability.h"
#include "model/drawing/page/figure_look.h"
#include "model/rules/compiled_game.h"
#include "model/rules/places.h"

namespace hexfolio::book {
namespace {

using engine::Part;

/// A document may hold thousands, and a reader has no use for so many figures.
constexpr qsizetype mostSetupsShown = 24;

/// The figures stay in the column of the words that they illustrate.
void illustrate(Writer& writer, const QList<Exhibit>& exhibits) {
    if (!exhibits.isEmpty())
        writer.flow.keepParagraphWithNext();
    writer.show(exhibits);
}

Draft::Inset exampleInset(const Sentence& sentence) {
    return [sentence](Writer& writer) { illustrate(writer, writer.figures.exampleOf(sentence)); };
}

void addRules(Draft& draft, const QList<Sentence>& sentences, const Document& document) {
    QStringList explained;
    for (const Sentence& sentence : sentences) {
        const QString explanation = explanationOf(sentence, document);
        draft.add(proseOf(sentence, document) + ' ' + (explained.contains(explanation) ? "" : explanation));
        explained << explanation;
        draft.add(exampleInset(sentence));
    }
}

/// A rule about one kind of piece is told with that piece.
bool isAbout(const Sentence& sentence, const PieceKind& kind) {
    return sentence.pieces.kinds == QList{kind.id} && !kind.moves.isEmpty() &&
           partOf(sentence.terms.part).section() == RulesSection::Pieces;
}

QList<PieceKind> movingKindsOf(const Document& document) {
    QList<PieceKind> kinds = document.kinds;
    kinds.removeIf(
        [](const PieceKind& kind) { return kind.moves.isEmpty() || kind.role != PieceKind::Role::Unit; });
    return kinds.mid(0, mostKindsShown);
}

void addPlaces(Draft& draft, const Document& document) {
    const Setup setup = mainSetupOf(document);
    QList<PlaceChoice> named;
    for (Sentence sentence : document.rules.sentences) {
        for (const Word& word : sentence.isOn ? wordsOf(sentence, document) : Phrase()) {
            const auto* slot = std::get_if<PlaceSlot>(&word.slot);
            if (slot && word.applies && slot->choice->kind != PlaceChoice::Kind::Anywhere &&
                !named.contains(*slot->choice))
                named << *slot->choice;
        }
    }
    if (named.isEmpty() || setup.seats.isEmpty())
        return;
    draft.add(named.size() == 1 ? tr("The rules speak of the place that is shaded here:")
                                : tr("The rules speak of the places that are shaded here:"));
    draft.add([named, setup](Writer& writer) {
        const Places places(writer.document, setup);
        for (const PlaceChoice& place : named) {
            const HexSet cells = places.cellsOf(place, 0);
            const QString name = capitalised(nounFor(place, PlaceForm::Whole, writer.document));
            const bool isShared = cells == places.cellsOf(place, setup.seats.size() - 1);
            const QString player = find(writer.document.players, setup.seats[0].player)->name;
            if (!cells.isEmpty())
                writer.show({writer.figures.cells(
                    cells,
                    isShared ? name : tr("%1, for %2. Each player has their own.").arg(name, player))});
        }
    });
}

QString precedenceOf(const QList<Endings>& groups) {
    return groups.size() > 1
               ? tr("If one move brings about more than one of these, the one that is named first counts.")
               : QString();
}

} // namespace

Draft openingDraft(const Document& document) {
    Draft draft;
    draft.add([](Writer& writer) { writer.show({writer.figures.board()}); });
    for (const QString& paragraph : document.description.split('\n'))
        draft.add(asLiteral(paragraph.trimmed()));
    return draft;
}

Draft aimDraft(const Document& document) {
    Draft draft;
    if (const QString aim = aimOf(document); !aim.isEmpty()) {
        draft.addHeading(tr("The aim"));
        draft.add(aim);
    }
    return draft;
}

Draft componentsDraft(const Document& document) {
    Draft draft;
    draft.addHeading(tr("What you need"));
    QString list = "- " + counted(document.board.cells().size(), tr("The board, which has %1 cell"),
                                  tr("The board, which has %1 cells"));
    for (const PieceKind& kind : document.kinds.mid(0, mostKindsShown)) {
        if (const QString needed = neededOf(kind, document); !needed.isEmpty())
            list += "\n- " + referenceTo(kind.name) + ": " + inMidSentence(needed);
    }
    draft.add(list);
    return draft;
}

Draft boardDraft(const Document& document) {
    const Board& board = document.board;
    Draft draft;
    draft.addHeading(tr("The board"));
    const QString heading = draft.text();
    if (board.footprint().topology.isWrapped())
        draft.add(tr(
            "Opposite sides of the board are joined. A piece that leaves by one comes back by the other."));
    if (std::ranges::any_of(document.kinds, movesDiagonally))
        draft.add(
            tr("Each cell has six neighbours, in the six **directions**. A **diagonal** leaves a cell by a "
               "corner, runs between two neighbours, and reaches the cell beyond them. Those two need not "
               "be empty."));
    HexSet closed;
    const Passability passability(board);
    for (const Hex cell :
         hasRules(document) && board.cells().size() <= engine::mostCells ? board.cells() : HexSet()) {
        if (!passability.isOpen(cell))
            closed.insert(cell);
    }
    if (!closed.isEmpty()) {
        draft.add(tr("No piece may stand on these cells, or slide across them:"));
        draft.add([closed](Writer& writer) { writer.show({writer.figures.cells(closed, {})}); });
    }
    addPlaces(draft, document);
    if (!board.terrains.isEmpty())
        draft.add(setTerrainTable);
    return draft.text() == heading ? Draft() : draft;
}

Exhibit setupExhibit(const Setup& setup, Writer& writer) {
    Exhibit exhibit = writer.figures.setup(setup);
    exhibit.caption = {{setup.name.simplified() + (setup.seats.isEmpty() ? "" : ". "), {{}, true}}};
    const Id<PieceKind> kind = writer.document.kinds.value(0).id;
    QList<Seat> inTurn = setup.seats;
    std::ranges::rotate(inTurn, inTurn.begin() + std::max<qsizetype>(0, setup.seatOf(setup.play.toMove)));
    for (const Seat& seat : std::as_const(inTurn)) {
        const bool isFirst = &seat == &inTurn.constFirst(), isLast = &seat == &inTurn.constLast();
        if (kind)
            exhibit.caption << TextRun{.picture = writer.figures.iconOf(kind, seat.player)};
        const QString name = ' ' + find(writer.document.players, seat.player)->name.simplified();
        exhibit.caption << TextRun{name + (isFirst ? " " : isLast ? "." : ", "), {}, true};
        if (isFirst)
            exhibit.caption << TextRun{isLast ? tr("plays alone.") : tr("plays first, then ")};
    }
    return exhibit;
}

Draft setupsDraft(const Document& document) {
    QList<Setup> setups = document.setups;
    setups.removeIf([](const Setup& setup) { return bool(setup.play.origin); });
    Draft draft;
    if (setups.isEmpty())
        return draft;
    draft.addHeading(tr("Setting up"));
    const bool isBare = std::ranges::all_of(setups, &QList<Piece>::isEmpty, &Setup::pieces);
    draft.add(isBare              ? tr("Each player takes a colour. The board starts empty.")
              : setups.size() > 1 ? tr("Choose one of these setups, and put the pieces out as it shows:")
                                  : tr("Each player takes a colour. Put the pieces out like this:"));
    draft.add([setups, isBare](Writer& writer) {
        for (const Setup& setup : setups.mid(0, mostSetupsShown)) {
            const Exhibit exhibit = setupExhibit(setup, writer);
            if (isBare)
                writer.flow.addParagraph(exhibit.caption.mid(setups.size() == 1 ? 1 : 0), 0);
            else
                writer.show({exhibit});
        }
        if (setups.size() > mostSetupsShown)
            writer.report("book-length",
                          tr("“Setting up” shows only the first %1 setups. Add a block for any other.")
                              .arg(mostSetupsShown));
    });
    return draft;
}

Draft turnDraft(const Document& document) {
    const QList<Sentence> sentences = sentencesIn(RulesSection::Turn, document);
    Draft draft;
    if (sentences.isEmpty())
        return draft;
    draft.addHeading(tr("A turn"));
    const bool mayPass =
        std::ranges::any_of(sentences, [](const Sentence& each) { return each.terms.part == Part::Pass; });
    draft.add(tr("The players take turns.") + (mayPass ? QString() : tr(" You may not pass.")) +
              tr(" A cell holds one piece at most."));
    addRules(draft, sentences, document);
    return draft;
}

void addPiece(Draft& draft, const PieceKind& kind, const Document& document) {
    draft.add("## " + referenceTo(kind.name));
    draft.add(movesInWords(kind, document));
    draft.add([kind](Writer& writer) { illustrate(writer, writer.figures.movesOf(kind)); });
    QList<Sentence> own = sentencesIn(RulesSection::Pieces, document);
    own.removeIf([&kind](const Sentence& sentence) { return !isAbout(sentence, kind); });
    addRules(draft, own, document);
}

Draft piecesDraft(const Document& document) {
    const QList<PieceKind> kinds = movingKindsOf(document);
    QList<Sentence> shared = sentencesIn(RulesSection::Pieces, document);
    shared.removeIf([&kinds](const Sentence& sentence) {
        return std::ranges::any_of(kinds, [&](const PieceKind& kind) { return isAbout(sentence, kind); });
    });
    Draft draft;
    if (kinds.isEmpty() && shared.isEmpty())
        return draft;
    draft.addHeading(tr("The pieces"));
    if (!kinds.isEmpty())
        draft.add(generalRuleOfMoving(document));
    addRules(draft, shared, document);
    for (const PieceKind& kind : kinds)
        addPiece(draft, kind, document);
    return draft;
}

Draft captureDraft(const Document& document) {
    const QList<Sentence> sentences = sentencesIn(RulesSection::Capture, document);
    Draft draft;
    if (sentences.isEmpty())
        return draft;
    draft.addHeading(tr("Capturing"));
    addRules(draft, sentences, document);
    const auto all = [&sentences](auto holds) {
        return std::ranges::all_of(sentences, holds, &Sentence::terms);
    };
    QStringList general;
    if (all([](const engine::Terms& terms) { return terms.fate == engine::Fate::Removed; }))
        general << tr("Captured pieces leave the game.");
    if (all([](const engine::Terms& terms) {
            return terms.part == Part::Landing || terms.part == Part::Hopping ||
                   terms.part == Part::EnPassant;
        }))
        general << tr("You need not capture when you can.");
    draft.add(general.join(' '));
    return draft;
}

Draft endDraft(const Document& document) {
    const QList<Endings> groups = endingsOf(document);
    Draft draft;
    if (groups.isEmpty())
        return draft;
    draft.addHeading(tr("How the game ends"));
    QStringList explained;
    for (const Endings& group : groups) {
        QStringList explanations;
        for (const Sentence& sentence : group.sentences) {
            if (const QString explanation = explanationOf(sentence, document);
                !explained.contains(explanation))
                explanations << explanation;
            explained << explanations;
        }
        draft.add(group.prose + (group.sentences.size() > 1 ? "\n\n" : " ") + explanations.join(' '));
        draft.add([group](Writer& writer) {
            QList<Exhibit> exhibits;
            for (qsizetype way = 0; way < group.sentences.size(); ++way) {
                for (Exhibit exhibit : writer.figures.exampleOf(group.sentences[way])) {
                    if (group.sentences.size() > 1)
                        exhibit.caption = {{group.conditions[way], {{}, false, true}}};
                    exhibits << exhibit;
                }
            }
            illustrate(writer, exhibits);
        });
    }
    draft.add(precedenceOf(groups));
    return draft;
}

Draft creditsDraft(const Document& document) {
    Draft draft;
    if (!document.book.credits.trimmed().isEmpty())
        draft.addHeading(tr("Credits"));
    for (const QString& line : document.book.credits.split('\n'))
        draft.add(asLiteral(line.trimmed()));
    return draft;
}

Draft aidDraft(const Document& document) {
    Draft draft;
    if (!hasRules(document))
        return draft;
    const auto addList = [&](const QString& heading, RulesSection section) {
        QStringList items;
        for (const Sentence& sentence : sentencesIn(section, document))
            items << "- " + proseOf(sentence, document);
        if (!items.isEmpty())
            draft.add("## " + heading + '\n' + items.join('\n'));
    };
    addList(tr("Your turn"), RulesSection::Turn);
    const QList<PieceKind> kinds = movingKindsOf(document);
    if (!kinds.isEmpty())
        draft.add("## " + tr("The pieces"));
    for (const PieceKind& kind : kinds)
        draft.add("**" + referenceTo(kind.name) + ".** " + movesInWords(kind, document));
    constexpr qsizetype mostFigures = 6;
    draft.add([kinds](Writer& writer) {
        for (const PieceKind& kind : kinds.size() <= mostFigures ? kinds : QList<PieceKind>()) {
            for (Exhibit exhibit : writer.figures.movesOf(kind).mid(0, 1)) {
                exhibit.caption = {{kind.name.simplified(), {{}, false, true}}};
                exhibit.width = exhibit.leastWidth = 36;
                writer.show({exhibit});
            }
        }
    });
    addList(tr("Remember"), RulesSection::Pieces);
    addList(tr("Capturing"), RulesSection::Capture);
    const QList<Endings> endings = endingsOf(document);
    if (!endings.isEmpty())
        draft.add("## " + tr("The end"));
    for (const Endings& group : endings)
        draft.add(group.prose);
    draft.add(precedenceOf(endings));
    return draft;
}

} // namespace hexfolio::book
