#include "model/base/translate.h"
#include "model/book/titles.h"
#include "model/book/typesetting.h"
#include "model/engine/packing.h"
#include "model/exporting/output_kinds.h"
#include "model/exporting/web/web_page.h"
#include "model/rules/turn_text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>

namespace hexfolio {
namespace {

const QString enginePath = ":/web/engine.wasm";
constexpr qsizetype mostSetupsOnAPage = 24;

QString deflated(const QByteArray& bytes) {
    // Qt puts the length before zlib's own bytes.
    return qCompress(bytes, 9).sliced(4).toBase64();
}

/// This has a picture for each occupant that the engine can report.
QJsonObject spritesOf(const CompiledGame& compiled, const Setup& setup, const Composer& board,
                      web::PagePictures& pictures) {
    const Document& document = board.document();
    QJsonObject sprites;
    compiled.game.forEachCode(~engine::Codes(), [&](engine::Code code) {
        Piece piece = compiled.pieceOf(code, 0, document);
        const bool hasFacing = find(document.kinds, piece.kind)->hasFacing;
        for (int hour = 1; hour <= (hasFacing ? 12 : 1); ++hour) {
            piece.facing = hasFacing ? Heading::ofClock(hour, Orientation::Flat) : Heading();
            sprites[QString::number(hasFacing ? compiled.occupantOf(piece, document) : code)] =
                pictures.addPiece(piece, setup, board);
        }
    });
    return sprites;
}

QJsonObject setupData(const Referee& referee, web::PagePictures& pictures,
                      std::shared_ptr<const Composer>& board) {
    const Document& document = referee.document();
    const CompiledGame& compiled = referee.compiled();
    const Setup& setup = referee.start();
    // What the rules leave alone is part of the board's picture.
    Scene ground{.position = setup, .isFigure = false};
    ground.position.pieces.removeIf(
        [&](const Piece& piece) { return engine::isPiece(compiled.codeOf(piece.kind, piece.owner)); });
    board = std::make_shared<const Composer>(
        document, ComposeOptions{.scene = std::make_shared<const Scene>(ground)}, board.get());

    QJsonArray cells, players, kinds, endings;
    for (const Hex cell : compiled.cells) {
        const QPointF centre = board->document().board.layout().centreOf(cell);
        cells << QJsonObject{{"name", board->naming().nameOf(cell)},
                             {"x", std::round(centre.x() * 100) / 100},
                             {"y", std::round(centre.y() * 100) / 100}};
    }
    for (const Id<Player> id : compiled.players)
        players << find(document.players, id)->name;
    for (const Id<PieceKind> id : compiled.kinds)
        kinds << find(document.kinds, id)->name;
    for (const engine::Rule& rule : compiled.game.endings)
        endings << QJsonObject{{"text", referee.textOf(rule)},
                               {"share", rule.outcome == engine::Outcome::Share ? rule.sharePercent : -1}};
    const QByteArray game =
        QByteArray::fromStdString(engine::packed(compiled.game, compiled.positionOf(setup, document)));
    return {
        {"name", setup.name},
        {"game", deflated(game)},
        {"fingerprint", QString(QCryptographicHash::hash(game, QCryptographicHash::Sha256).toHex().left(6))},
        {"board", pictures.addBoard(*board)},
        {"viewBox", web::viewBoxOf(board->page().bleedBox)},
        {"cellSize", document.board.cellSize.mm()},
        {"cells", cells},
        {"players", players},
        {"kinds", kinds},
        {"endings", endings},
        {"sprites", spritesOf(compiled, setup, *board, pictures)}};
}

Status writeGamePage(const Document& document, const QList<std::shared_ptr<Referee>>& referees,
                     qsizetype first, QIODevice& out, Progress& progress) {
    QFile engine(enginePath), markup(":/web/game.html");
    if (!engine.open(QIODevice::ReadOnly) || !markup.open(QIODevice::ReadOnly))
        return Diagnostic{engine.errorString()};
    web::PagePictures pictures(progress);
    std::shared_ptr<const Composer> board;
    QJsonArray setups;
    for (const auto& referee : referees)
        setups << setupData(*referee, pictures, board);
    const QString body = QString::fromUtf8(markup.readAll())
                             .arg(web::escaped(book::runningTitleOf(document)),
                                  web::bookMarkupOf(document, pictures, progress));
    if (progress.isCancelled())
        return Progress::cancellation();
    return web::writePage({book::titleOf(document),
                           body,
                           "game.js",
                           {{"title", book::runningTitleOf(document)},
                            {"setups", setups},
                            {"firstSetup", first},
                            {"engine", deflated(engine.readAll())},
                            {"worker", web::scriptOf("worker.js")}}},
                          pictures, document, out);
}

Result<Job> layOutGame(const JobRequest& request) {
    const Document& document = request.document;
    if (!QFile::exists(enginePath))
        return Diagnostic{
            tr("This copy of Hexfolio was built without a compiler for WebAssembly, which a playable "
               "page needs. “Building” in the manual names the packages to install.")};
    if (!hasRules(document) || document.setups.isEmpty())
        return Diagnostic{
            tr("A playable page needs rules and a setup. State the rules in the Rules workspace.")};
    if (const Status fits = book::checkLength(document); !fits)
        return fits.error();
    // The page holds the book, so what is wrong with that is found by setting it, on paper of any size.
    const book::SetBook rules = book::setBook(document, {170, 250}, request.progress, request.earlier);
    Job job{.warnings = rules.warnings, .title = document.title};
    for (Finding finding : rules.findings) {
        finding.spot.reset();
        job.findings << finding;
    }
    QList<std::shared_ptr<Referee>> referees;
    qsizetype first = 0;
    for (const Setup& setup : document.setups.mid(0, mostSetupsOnAPage)) {
        const auto referee = Referee::create(document, setup);
        const Status playable = referee ? checkPlayable(**referee) : referee.error();
        if (!playable) {
            job.warnings
                << tr("The page leaves out the setup “%1”. %2").arg(setup.name, playable.error().message);
            continue;
        }
        first = setup.id == request.contents.setup ? referees.size() : first;
        referees << *referee;
    }
    if (referees.isEmpty())
        return Diagnostic{job.warnings[rules.warnings.size()]};
    if (document.setups.size() > mostSetupsOnAPage)
        job.warnings << tr("The page offers only the first %1 setups.").arg(mostSetupsOnAPage);

    const auto board = std::make_shared<const Composer>(
        document, ComposeOptions{.setup = referees[first]->start().id}, request.earlier);
    job.sheets << Sheet{.mediaBox = board->page().bleedBox, .draw = drawingOf(board), .isChecked = true};
    job.finishedSize = board->page().trimBox.size();
    job.count = tr("One web page");
    job.files << PlainFile{{},
                           tr("A web page to play the game."),
                           [document, referees, first](QIODevice& out, Progress& progress) {
                               return writeGamePage(document, referees, first, out, progress);
                           }};
    return job;
}

} // namespace

OutputKind gameOutput() {
    return {.key = "game",
            .name = tr("Playable page"),
            .purpose = tr("The game itself in one web page, refereed, with computer players."),
            .formats = {"html"},
            .fields = [](ExportOptions&, const Document&) { return Fields(); },
            .layOut = layOutGame,
            .ignores = {"overlay", "legend", "diagram", "line", "frame", "cut_along_cells", "ink"},
            .needsSetup = true};
}

} // namespace hexfolio
