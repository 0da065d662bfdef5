#include "model/book/annotated_game.h"

#include "model/drawing/page/figure_look.h"
#include "model/drawing/piece_art.h"

namespace hexfolio::book {

AnnotatedGame::AnnotatedGame(Document document, Diagram diagram, std::shared_ptr<const Replay> replay,
                             const Composer* earlier)
    : m_document(std::move(document)), m_diagram(std::move(diagram)), m_replay(std::move(replay)),
      m_moves(printedMoves(tree(), m_document.figureStyle.moves, m_document)),
      m_sample(std::make_shared<const Composer>(
          m_document,
          ComposeOptions{
              .scene = std::make_shared<const Scene>(wordlessSceneOf(m_document, m_diagram, *m_replay, 0))},
          earlier)) {}

Scene AnnotatedGame::sceneOf(const FigureChoice& choice) const {
    const Moment moment = choice.moment;
    const bool isInLine = moment.frame <= m_replay->lastFrame() && m_replay->momentAt(moment.frame) == moment;
    const auto line = isInLine ? m_replay : std::make_shared<const Replay>(m_replay->tree(), moment.line);
    Scene scene = wordlessSceneOf(m_document, m_diagram, *line, moment.frame, choice.frameCount);
    if (choice.numbersSince && !m_diagram.showsNumbers)
        scene.numbers = numbersAt(*line, moment.frame, *choice.numbersSince);
    return scene;
}

std::shared_ptr<const Composer> AnnotatedGame::composerOf(const FigureChoice& choice, double width) const {
    return figureComposer(m_document, sceneOf(choice), Length::mm(width), m_sample.get());
}

QSizeF AnnotatedGame::figureSize(double width) const {
    const QSizeF size = composerOf({}, width)->page().bleedBox.size();
    return size * (width / size.width());
}

double AnnotatedGame::leastFigureWidth() const {
    constexpr double leastCell = 4, leastWidth = 56;
    return std::max(leastWidth,
                    leastCell * m_sample->page().bleedBox.width() / m_document.board.cellSize.mm());
}

Group AnnotatedGame::figure(const PlacedFigure& placed, double pixelsPerMm, Progress& progress) const {
    const auto composer = composerOf(placed.choice, placed.box.width());
    const QRectF box = composer->page().bleedBox;
    const double scale = placed.box.width() / box.width();
    return {flattened(pixelsPerMm > 0 ? composer->composeForScreen(box, pixelsPerMm * scale)
                                      : composer->compose(box, progress)),
            QTransform(scale, 0, 0, scale, placed.box.left() - box.left() * scale,
                       placed.box.top() - box.top() * scale)};
}

QList<TextRun> AnnotatedGame::move(Moment moment, bool needsNumber, bool isBold) const {
    const PrintedMove printed = m_moves.value(moment);
    if (tree().stepAt(moment).kind == Step::Kind::Edit)
        return printed.text.isEmpty() ? QList<TextRun>()
                                      : QList{TextRun{'[' + printed.text + "] ", {{}, false, true}}};
    const TurnNumber number = tree().numbering().at(moment);
    // Among three or more, the number does not tell who moves.
    const Player* mover =
        tree().start().seats.size() > 2 && !tree().game().statementAt(moment).readings[0].mover
            ? find(m_document.players, tree().stepAt(moment).mover)
            : nullptr;
    const QString lead = (needsNumber || !number.isLate ? number.printed() + ' ' : QString()) +
                         (mover ? mover->name + ": " : QString());
    const FontChoice font{{}, isBold};
    // A move that has spaces of its own is followed by a wider one, or it would run into the next.
    const QString text = printed.text + (printed.text.contains(' ') ? QStringLiteral(u"\u2002 ") : " ");
    if (!printed.figurine)
        return {{lead + text, font, true}};
    Items picture =
        pieceItems(*printed.figurine, tree().start(), 1.25, m_sample->document(), *m_sample->art());
    thicken(picture, 0.035);
    return {{lead, font, true}, {.text = printed.nameOfFigurine, .picture = picture}, {text, font, true}};
}

QString AnnotatedGame::captionAt(Moment moment) const {
    return m_document.figureStyle.showsCaption ? tree().game().captionAt(moment).text : QString();
}

QString AnnotatedGame::standingAt(Moment moment) const {
    return m_document.figureStyle.showsWhoIsToPlay ? describe(tree().situationAt(moment), m_document)
                                                   : QString();
}

void AnnotatedGame::addStanding(Items& items, Moment moment, QPointF centre, double size,
                                double widest) const {
    const Situation& situation = tree().situationAt(moment);
    const Scene scene{.position = {.seats = tree().start().seats},
                      .standing = standingAt(moment),
                      .toPlay = situation.result ? Id<Player>() : situation.next};
    Document look = m_sample->document();
    look.theme.firstAxis = textOnPaper;
    if (!scene.standing.isEmpty())
        hexfolio::addStanding(items, scene, centre, size, widest, look);
}

QList<Stretch> stretchesOf(const AnnotatedGame& content, const QList<Passage>& passages) {
    const PlayedTree& tree = content.tree();
    QList<Stretch> blocks{{}};
    // For each line that is open, this is its last figure's frame, and whether only new pieces have come
    // since.
    QList<std::pair<int, bool>> sinceFigure{{0, true}};
    bool needsNumber = true;
    const auto beginBlock = [&] {
        blocks << Stretch{.isVariation = sinceFigure.size() > 1};
        needsNumber = true;
    };
    const auto addWords = [&](const QString& words) {
        if (!words.isEmpty())
            blocks.last().runs << TextRun{words + ' '};
        needsNumber = needsNumber || !words.isEmpty();
    };
    for (const auto [kind, moment] : passages) {
        if (kind == Passage::Kind::Opening) {
            sinceFigure << std::pair(std::min(sinceFigure.last().first, moment.frame - 1),
                                     sinceFigure.last().second);
            if (sinceFigure.size() == 2)
                beginBlock();
            else
                blocks.last().runs << TextRun{"("};
            needsNumber = true;
            addWords(content.document().figureStyle.showsCaption ? tree.game().line(moment.line).opening.text
                                                                 : QString());
        } else if (kind == Passage::Kind::Closing) {
            sinceFigure.removeLast();
            QList<TextRun>* last = &blocks.last().runs;
            for (qsizetype back = 2; last->isEmpty() && back <= blocks.size(); ++back)
                last = &blocks[blocks.size() - back].runs;
            if (sinceFigure.size() == 1)
                beginBlock();
            else if (!last->isEmpty())
                last->last().text = last->last().text.trimmed() + ") ";
            needsNumber = true;
        } else {
            blocks.last().runs << content.move(moment, std::exchange(needsNumber, false),
                                               sinceFigure.size() == 1);
            auto& [since, onlyPlaces] = sinceFigure.last();
            const Step::Kind step = tree.stepAt(moment).kind;
            onlyPlaces = onlyPlaces && step != Step::Kind::Move && step != Step::Kind::Effect;
            if (tree.game().captionAt(moment).isFigure) {
                blocks.last().figure = {moment, 1, onlyPlaces ? std::optional(since) : std::nullopt};
                std::tie(since, onlyPlaces) = std::pair(moment.frame, true);
                beginBlock();
            }
            addWords(content.captionAt(moment));
        }
    }
    // An opening bracket belongs to the word after it.
    for (Stretch& block : blocks) {
        for (qsizetype index = block.runs.size() - 2; index >= 0; --index) {
            if (block.runs[index].text == "(") {
                block.runs.removeAt(index);
                block.runs[index].text.prepend('(');
            }
        }
    }
    blocks.removeIf([](const Stretch& block) { return block.runs.isEmpty() && !block.figure; });
    return blocks;
}

QList<Stretch> stretchesOfGame(const AnnotatedGame& content) {
    const Replay& replay = content.replay();
    QList<Passage> passages = replay.line() == 0 ? content.tree().passages() : QList<Passage>();
    for (int frame = 1; replay.line() > 0 && frame <= replay.lastFrame(); ++frame)
        passages << Passage{Passage::Kind::Move, replay.momentAt(frame)};
    QList<Stretch> blocks = stretchesOf(content, passages);
    if (const QString opening = content.captionAt({}); !opening.isEmpty())
        blocks.prepend({{{opening}}});
    if (replay.game().opening.isFigure)
        blocks.prepend({.figure = FigureChoice()});
    const QString result = replay.game().result.in(content.tree().text()).replace('-', u'–');
    if (replay.line() == 0 && !result.isEmpty() && (blocks.last().figure || blocks.last().isVariation))
        blocks.emplaceBack();
    if (replay.line() == 0 && !result.isEmpty())
        blocks.last().runs << TextRun{result, {{}, true}, true};
    return blocks;
}

} // namespace hexfolio::book
