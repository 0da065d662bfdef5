#include "app/cli/position_options.h"

#include "app/cli/source_document.h"
#include "model/base/limits.h"
#include "model/records/judging.h"
#include "model/rules/wording/words.h"

namespace hexfolio {
namespace {

Result<std::shared_ptr<Referee>> refereeAtFrame(const Invocation& invocation, const Document& document,
                                                int frame) {
    const Result<Diagram> diagram = namedDiagram(invocation, document);
    if (!diagram)
        return diagram.error();
    const Result<int> line = chosenLine(invocation, *diagram, document);
    if (!line)
        return line.error();
    const Replay replay(document, *diagram, *line);
    if (replay.error() && (frame < 0 || frame > replay.lastFrame()))
        return replay.error()->in(diagram->moves).within(diagram->name);
    if (frame > replay.lastFrame())
        return Diagnostic{
            tr("“%1” has the frames 0 to %2.").arg(diagram->name, QString::number(replay.lastFrame())),
            "--frame"};
    return refereeAt(document, *diagram, frame < 0 ? replay.lastFrame() : frame, *line);
}

} // namespace

QList<Option> positionOptions() {
    return {{"setup", "NAME", tr("The setup to start from; play by the rules takes the first by default")},
            {"diagram", "NAME", tr("A diagram to start from instead")},
            {"line", "N", tr("Its variation, by number or first move; default the main line")},
            {"frame", "N", tr("Its frame: 0 is the start; default the last")},
            {"player", "N", tr("Who moves, counted from 1 in turn order; a name will do too")}};
}

Result<Setup> setupOrFirst(const Invocation& invocation, const Document& document) {
    if (invocation.options.contains("setup"))
        return chosenSetup(invocation, document);
    if (document.setups.isEmpty())
        return Diagnostic{tr("There is no setup to play from. Add one in the Setups workspace."),
                          invocation.operands.first()};
    return document.setups.first();
}

Result<qsizetype> chosenSeat(const Invocation& invocation, const Document& document, const Setup& setup) {
    const QString typed = invocation.options["player"];
    const Player* named = findNamed(document.players, typed);
    bool isNumber = false;
    const int number = typed.toInt(&isNumber);
    const qsizetype seat = isNumber ? qsizetype(number) - 1 : named ? setup.seatOf(named->id) : -1;
    if (seat >= 0 && seat < setup.seats.size())
        return seat;
    return Diagnostic{tr("“%1” has no player %2. Give a number from 1 to %3, or a seated player’s name.")
                          .arg(setup.name, typed.left(40), QString::number(setup.seats.size())),
                      "--player"};
}

void warnOfConflicts(const Invocation& invocation, const Document& document,
                     const QList<Finding>& conflicts) {
    for (const Finding& conflict : conflicts) {
        if (conflict.level == Finding::Level::Error)
            warn({tr("%1: The rule “%2” is left out. %3")
                      .arg(invocation.operands.first(),
                           textOf(*find(document.rules.sentences, conflict.sentence), document),
                           conflict.message)});
    }
}

int withPosition(const Invocation& invocation,
                 const std::function<int(const std::shared_ptr<Referee>&)>& use) {
    const bool hasDiagram = invocation.options.contains("diagram");
    if (hasDiagram && invocation.options.contains("setup"))
        return failUsage({tr("A diagram has its own start, so give only one of --setup and --diagram.")});
    if (!hasDiagram && invocation.options.contains("frame"))
        return failUsage({tr("A frame belongs to a diagram, so give --diagram too."), "--frame"});
    if (!hasDiagram && invocation.options.contains("line"))
        return failUsage({tr("A line belongs to a diagram, so give --diagram too."), "--line"});
    int frame = -1;
    if (const Status read =
            assignOption(invocation, "frame", {{"frame", {}, WholeField{&frame, 0, limits::moves}}}, "frame");
        !read)
        return failUsage(read.error());
    return withBoard(invocation, [&](const Document& document) {
        const Result<Setup> setup =
            hasDiagram ? Setup{.name = invocation.options["diagram"]} : setupOrFirst(invocation, document);
        if (!setup)
            return fail(setup.error());
        const auto referee =
            hasDiagram ? refereeAtFrame(invocation, document, frame) : Referee::create(document, *setup);
        if (!referee)
            return fail(referee.error().place.isEmpty() ? referee.error().within(invocation.operands.first())
                                                        : referee.error());
        warnOfConflicts(invocation, document, (*referee)->compiled().conflicts);
        if (!invocation.options.contains("player"))
            return use(*referee);
        Setup position = (*referee)->position();
        position.name = setup->name;
        const Result<qsizetype> seat = chosenSeat(invocation, document, position);
        if (!seat)
            return fail(seat.error());
        if (position.seats[*seat].player == (*referee)->toMove())
            return use(*referee);
        // The position is judged afresh, since it may be over for one player to move and not for another.
        position.play.toMove = position.seats[*seat].player;
        position.play.actionsTaken = 0;
        return use(*Referee::create(document, position));
    });
}

} // namespace hexfolio
