#include "views/tools/rules/rules_commands.h"

#include "model/base/typed_text.h"
#include "model/records/diagram_editing.h"
#include "model/rules/rule_editing.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/tools/rules/rules_picks.h"

namespace hexfolio {

void pickSentence(Playtest& playtest, Id<Sentence> id, bool wantsExample) {
    const bool showsExample = wantsExample || !playtest.tryout().hasBegun();
    playtest.session().pick([&](Picks& picks) {
        RulesPicks& own = rulesPicks(picks);
        own.showsExample = showsExample || (own.showsExample && own.sentence == id);
        own.sentence = id;
        picks.tool = tools::tryIt;
    });
}

void addSentence(Playtest& playtest, const Sentence& sentence) {
    Session& session = playtest.session();
    Id<Sentence> added;
    if (session.check(session.model.edit(
            tr("Add Sentence"), [&](Document& document) { added = addSentence(document, sentence); })))
        pickSentence(playtest, added);
}

void editSentence(Session& session, Id<Sentence> id, const QString& label,
                  const std::function<void(Sentence&, Document&)>& change) {
    session.check(session.model.edit(label, [&](Document& document) {
        if (Sentence* sentence = findToEdit(document.rules.sentences, id))
            change(*sentence, document);
    }));
}

void moveSentence(Session& session, Id<Sentence> id, int places) {
    session.check(session.model.edit(tr("Move Sentence"),
                                     [&](Document& document) { moveSentence(document.rules, id, places); }));
}

void deleteSentence(Session& session, Id<Sentence> id) {
    session.check(session.model.edit(
        tr("Delete Sentence"), [id](Document& document) { removeEntry(document.rules.sentences, id); }));
}

void startFrom(Session& session, const Document& source) {
    if (source.rules.sentences.isEmpty())
        return emit session.refused(tr("That document has no rules to start from."));
    if (!session.check(session.model.edit(tr("Start from Other Rules"),
                                          [&](Document& document) { borrowRules(document, source); })))
        return;
    session.pick([](Picks& picks) { rulesPicks(picks).sentence = {}; });
    QStringList missing;
    for (const Sentence& theirs : source.rules.sentences) {
        const Sentence& ours = *find(session.document().rules.sentences, theirs.id);
        for (const auto pieces : {&Sentence::pieces, &Sentence::others}) {
            for (const Id<PieceKind> id : (ours.*pieces).kinds.contains(Id<PieceKind>())
                                              ? (theirs.*pieces).kinds
                                              : QList<Id<PieceKind>>()) {
                if (const PieceKind* kind = find(source.kinds, id);
                    kind && !findNamed(session.document().kinds, kind->name))
                    missing << kind->name;
            }
        }
    }
    missing.removeDuplicates();
    if (!missing.isEmpty())
        emit session.refused(
            tr("Those rules speak of kinds of piece that this game lacks: %1. Click each “missing piece” to "
               "choose one of yours, or add them in Setups and start from those rules again.")
                .arg(missing.join(", ")));
}

Id<Zone> addZone(Session& session, bool isShared) {
    Id<Zone> added;
    if (!session.check(session.model.edit(tr("Add Zone"), [&](Document& document) {
            QList<Zone>& zones = document.rules.zones;
            added = addEntry(zones, {.name = unusedName(tr("Zone"), namesOf(zones)), .isShared = isShared});
        })))
        return {};
    session.pick([added](Picks& picks) {
        rulesPicks(picks).zone = added;
        picks.tool = tools::zone;
    });
    return added;
}

void restartGame(Playtest& playtest) {
    playtest.session().pick([](Picks& picks) { rulesPicks(picks).isWatching = false; });
    playtest.play([](Tryout& tryout, MoveChooser&) {
        tryout.restart();
        return Status();
    });
}

void keepAsDiagram(Playtest& playtest) {
    Session& session = playtest.session();
    const Diagram game = playtest.tryout().asDiagram();
    Id<Diagram> kept;
    if (!session.check(session.model.edit(tr("Keep as a Diagram"),
                                          [&](Document& document) { kept = addDiagram(document, game); })))
        return;
    session.pick([kept](Picks& picks) {
        diagramPicks(picks) = {.diagram = kept, .brush = diagramPicks(picks).brush};
    });
    const QString name = find(session.document().diagrams, kept)->name;
    session.report(game.setup
                       ? tr("The game is kept in Diagrams, as “%1”.").arg(name)
                       : tr("The game is kept in Diagrams, as “%1”. It starts where the rules changed, "
                            "since the earlier moves do not fit them now.")
                             .arg(name),
                   {});
}

} // namespace hexfolio
