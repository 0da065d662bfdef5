#include "model/drawing/paths.h"
#include "model/drawing/piece_art.h"
#include "views/tools/rules/rules_tools.h"
#include "views/tools/setups/setup_tool.h"

namespace hexfolio {
namespace {

/// This plays the game by hand, and allows only what the rules do.
class TryItTool : public SetupTool {
public:
    explicit TryItTool(Opponents& opponents)
        : SetupTool(opponents.playtest().session()), m_opponents(opponents),
          m_playtest(opponents.playtest()) {}

    void press(const Pointer& pointer) override {
        m_pressed.reset();
        // The click was aimed at the example's board, and so only brings the game back.
        if (m_playtest.example())
            return m_playtest.play([](Tryout&, MoveChooser&) { return Status(); });
        if (m_opponents.strengthToMove())
            return;
        for (const Token& token : tokens()) {
            if (lengthOf(pointer.at - token.centre) < tokenRadius())
                return m_playtest.make(token.option.action);
        }
        const quint64 before = m_playtest.tryout().revision();
        click(pointer.cell);
        if (m_playtest.tryout().revision() == before && m_playtest.chooser().held().contains(pointer.cell))
            m_pressed = pointer.cell;
    }

    void release(const Pointer& pointer) override {
        if (const std::optional<Hex> from = std::exchange(m_pressed, {}); from && *from != pointer.cell)
            click(pointer.cell);
    }

    void cancel() override { m_pressed.reset(); }

    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (m_playtest.example() || !m_playtest.tryout().referee())
            return;
        const MoveChooser& chooser = m_playtest.chooser();
        const QList<MoveChooser::Offer> offers = chooser.offers();
        showChain(overlay);
        if (m_opponents.strengthToMove())
            return;
        showOffers(overlay, offers);
        overlay.outline(HexSet(chooser.held()), selectionColour, 0.2);
        const QList<Token> asked = tokens();
        if (!asked.isEmpty())
            return showTokens(overlay, asked, pointer);
        if (!pointer || !board().cells().contains(pointer->cell))
            return;
        overlay.outline({pointer->cell}, hoverColour);
        for (const MoveChooser::Offer& offer : offers) {
            for (const Piece& piece :
                 offer.cell == pointer->cell ? chooser.arrivalsOf(offer.action) : QList<Piece>())
                showGhost(overlay, piece, layout().centreOf(piece.cell));
        }
    }

    QString hint() const override {
        const Tryout& tryout = m_playtest.tryout();
        if (m_playtest.example() || !tryout.referee())
            return tryout.referee() ? tr("Click the board to try the game") : QString();
        if (m_opponents.strengthToMove())
            return tr("The computer is to move");
        const auto allows = [&](engine::Verb verb) {
            return std::any_of(tryout.legalActions().begin(), tryout.legalActions().end(),
                               [verb](engine::Action action) { return action.verb() == verb; });
        };
        QStringList hints;
        if (allows(engine::Verb::Promote))
            hints << tr("click what the piece becomes");
        if (allows(engine::Verb::Place))
            hints << tr("click a cell to place a piece");
        if (allows(engine::Verb::Move) || allows(engine::Verb::Hop))
            hints << (tryout.underway().empty() ? tr("drag a piece, or click it and a cell")
                                                : tr("click the next landing"));
        if (allows(engine::Verb::Line))
            hints << tr("for a line, click both its ends and then a cell");
        if (allows(engine::Verb::Remove))
            hints << tr("click a ringed piece to remove it");
        QString text = hints.join(" · ");
        return text.isEmpty() ? text : text.replace(0, 1, text[0].toUpper());
    }

    Fields options(Picks& picks) override {
        // More seats than two would not fit in the bar. They are in the Players tab.
        const Fields seats = opponentFields(session(), picks);
        return Fields{setupField(document(), picks)} + (seats.size() <= 2 ? seats : Fields());
    }

private:
    /// A token is a piece that is offered on the board, for a promotion or a placement.
    struct Token {
        QPointF centre;
        MoveChooser::Option option;
    };

    void click(Hex cell) {
        m_playtest.play([cell](Tryout&, MoveChooser& chooser) { return chooser.click(cell); });
    }

    double tokenRadius() const { return 0.55 * layout().cell(); }

    /// They stand in rows beside their cell, on the side where the board has more room.
    QList<Token> tokens() const {
        QList<MoveChooser::Option> options = m_playtest.chooser().options();
        options.removeIf([](const MoveChooser::Option& option) { return !option.piece; });
        const QRectF room = board().bounds();
        const double pitch = 2.1 * tokenRadius();
        const qsizetype perRow = std::min<qsizetype>(options.size(), 6);
        const double half = pitch * double(perRow) / 2;
        QList<Token> tokens;
        for (qsizetype index = 0; index < options.size(); ++index) {
            const QPointF cell = layout().centreOf(options[index].piece->cell);
            const double middle = std::max(room.left() + half, std::min(cell.x(), room.right() - half));
            const qsizetype row = index / perRow + 1;
            tokens << Token{{middle - half + pitch * (double(index % perRow) + 0.5),
                             cell.y() + pitch * double(cell.y() < room.center().y() ? row : -row)},
                            options[index]};
        }
        return tokens;
    }

    void showTokens(Overlay& overlay, const QList<Token>& tokens,
                    const std::optional<Pointer>& pointer) const {
        for (const Token& token : tokens) {
            const bool isPointedAt = pointer && lengthOf(pointer->at - token.centre) < tokenRadius();
            const QPainterPath plate = circlePath(token.centre, tokenRadius());
            overlay.add(Figure{plate, isPointedAt ? white : hoverColour});
            overlay.line(plate, selectionColour);
            showGhost(overlay, *token.option.piece, token.centre - pieceShift(document()), 1);
        }
    }

    void showChain(Overlay& overlay) const {
        const QList<Hex>& cells = m_playtest.tryout().referee()->compiled().cells;
        for (const engine::Action action : m_playtest.tryout().underway()) {
            if (action.verb() != engine::Verb::Hop)
                continue;
            overlay.outline({cells[action.over()]}, removalColour, 0.35);
            overlay.dot(layout().centreOf(cells[action.from()]), selectionColour);
        }
    }

    void showOffers(Overlay& overlay, const QList<MoveChooser::Offer>& offers) const {
        QList<Hex> steps, captures;
        for (const MoveChooser::Offer& offer : offers)
            (offer.captures ? captures : steps) << offer.cell;
        const MoveChooser& chooser = m_playtest.chooser();
        const engine::Match& match = m_playtest.tryout().referee()->match();
        qsizetype empty = 0;
        qsizetype own = 0;
        for (engine::Cell cell = 0; cell < match.game().cellCount; ++cell) {
            const engine::Code code = match.position().codeAt(cell);
            empty += qsizetype(code == engine::emptyCode);
            own += qsizetype(engine::isPiece(code) && engine::ownerOf(code) == match.status().seat);
        }
        // A dot on every empty cell would say nothing, and nor would a ring on most of the pieces.
        showTargets(overlay, chooser.held().isEmpty() && steps.size() == empty ? QList<Hex>() : steps,
                    captures);
        const HexSet pieces = chooser.pieces();
        for (const Hex cell : chooser.held().isEmpty() && 3 * pieces.size() > own ? HexSet() : pieces)
            overlay.add(Figure{circlePath(layout().centreOf(cell), 0.45 * layout().cell()),
                               {},
                               {moveColour.withOpacity(0.85), 0.045 * layout().cell()}});
    }

    Opponents& m_opponents;
    Playtest& m_playtest;
    std::optional<Hex> m_pressed;
};

} // namespace

std::unique_ptr<Tool> tryItTool(Opponents& opponents) {
    return std::make_unique<TryItTool>(opponents);
}

} // namespace hexfolio
