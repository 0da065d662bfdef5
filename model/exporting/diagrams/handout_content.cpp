#include "model/drawing/page/figure_look.h"
#include "model/drawing/piece_art.h"
#include "model/exporting/diagrams/handout_parts.h"

namespace hexfolio::handout {

Content::Content(Document document, Diagram diagram, std::shared_ptr<const Replay> replay,
                 const Composer* earlier)
    : m_document(std::move(document)), m_diagram(std::move(diagram)), m_replay(std::move(replay)),
      m_moves(printedMoves(tree(), m_document.figureStyle.moves, m_document)),
      m_sample(std::make_shared<const Composer>(
          m_document,
          ComposeOptions{
              .scene = std::make_shared<const Scene>(wordlessSceneOf(m_document, m_diagram, *m_replay, 0))},
          earlier)) {}

std::shared_ptr<const Composer> Content::composerOf(const FigureChoice& choice, double width) const {
    const Moment moment = choice.moment;
    const bool isInLine = moment.frame <= m_replay->lastFrame() && m_replay->momentAt(moment.frame) == moment;
    const auto line = isInLine ? m_replay : std::make_shared<const Replay>(m_replay->tree(), moment.line);
    Scene scene = wordlessSceneOf(m_document, m_diagram, *line, moment.frame, choice.frameCount);
    if (choice.numbersSince && !m_diagram.showsNumbers)
        scene.numbers = numbersAt(*line, moment.frame, *choice.numbersSince);
    scene.width = Length::mm(width);
    return std::make_shared<const Composer>(
        m_document, ComposeOptions{.scene = std::make_shared<const Scene>(std::move(scene))}, m_sample.get());
}

QSizeF Content::figureSize(double width) const {
    const QSizeF size = composerOf({}, width)->page().bleedBox.size();
    return size * (width / size.width());
}

double Content::leastFigureWidth() const {
    constexpr double leastCell = 4, leastWidth = 56;
    return std::max(leastWidth,
                    leastCell * m_sample->page().bleedBox.width() / m_document.board.cellSize.mm());
}

Group Content::figure(const PlacedFigure& placed, double pixelsPerMm, Progress& progress) const {
    const auto composer = composerOf(placed.choice, placed.box.width());
    const QRectF box = composer->page().bleedBox;
    const double scale = placed.box.width() / box.width();
    return {flattened(pixelsPerMm > 0 ? composer->composeForScreen(box, pixelsPerMm * scale)
                                      : composer->compose(box, progress)),
            QTransform(scale, 0, 0, scale, placed.box.left() - box.left() * scale,
                       placed.box.top() - box.top() * scale)};
}

QList<TextRun> Content::move(Moment moment, bool needsNumber, bool isBold) const {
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
    if (!printed.figurine)
        return {{lead + printed.text + ' ', font, true}};
    Items picture =
        pieceItems(*printed.figurine, tree().start(), 1.25, m_sample->document(), *m_sample->art());
    thicken(picture, 0.035);
    return {{lead, font, true},
            {.text = printed.nameOfFigurine, .picture = picture},
            {printed.text + ' ', font, true}};
}

QString Content::captionAt(Moment moment) const {
    return m_document.figureStyle.showsCaption ? tree().game().captionAt(moment).text : QString();
}

QString Content::standingAt(Moment moment) const {
    return m_document.figureStyle.showsWhoIsToPlay ? describe(tree().situationAt(moment), m_document)
                                                   : QString();
}

void Content::addStanding(Items& items, Moment moment, QPointF centre, double widest) const {
    const Situation& situation = tree().situationAt(moment);
    const Scene scene{.position = {.seats = tree().start().seats},
                      .standing = standingAt(moment),
                      .toPlay = situation.result ? Id<Player>() : situation.next};
    Document look = m_sample->document();
    look.theme.firstAxis = textColour;
    if (!scene.standing.isEmpty())
        hexfolio::addStanding(items, scene, centre, 0.85 * textSize, widest, look);
}

QList<Block> blocksOf(const Content& content, const QList<Passage>& passages) {
    const PlayedTree& tree = content.tree();
    QList<Block> blocks{{}};
    // For each line that is open, this is its last figure's frame, and whether only new pieces have come
    // since.
    QList<std::pair<int, bool>> sinceFigure{{0, true}};
    bool needsNumber = true;
    const auto beginBlock = [&] {
        blocks << Block{.isVariation = sinceFigure.size() > 1};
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
                last->last().text = last->last().text.chopped(last->last().text.endsWith(' ') ? 1 : 0) + ") ";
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
    for (Block& block : blocks) {
        for (qsizetype index = block.runs.size() - 2; index >= 0; --index) {
            if (block.runs[index].text == "(") {
                block.runs.removeAt(index);
                block.runs[index].text.prepend('(');
            }
        }
    }
    blocks.removeIf([](const Block& block) { return block.runs.isEmpty() && !block.figure; });
    return blocks;
}

} // namespace hexfolio::handout
