#pragma once

#include "model/exporting/output_kinds.h"
#include "model/exporting/tokens/token_design.h"

// Tokens that have their places, as sheets for a printer or a laser.

namespace hexfolio {

/// The centres of one sheet's tokens, by the index of their design.
using Placing = QMap<qsizetype, QList<QPointF>>;

struct Tokens {
    TokenSettings settings;
    QList<TokenDesign> designs;
    QList<Placing> sheets;
    QRectF paper;
    /// A printed sheet names the game here.
    QRectF foot;
    QString title;

    /// Where the back of a token lies once the sheet has been turned over.
    QTransform backPlace(QPointF front) const {
        const bool turnsSideways =
            (settings.flip == TokenSettings::Flip::LongEdge) == (paper.height() >= paper.width());
        const QPointF back = turnsSideways ? QPointF(paper.width() - front.x(), front.y())
                                           : QPointF(front.x(), paper.height() - front.y());
        const bool isPrinted = settings.machine == TokenSettings::Machine::Printer;
        return QTransform::fromTranslate(back.x() + (isPrinted ? settings.backRight.mm() : 0),
                                         back.y() + (isPrinted ? settings.backDown.mm() : 0))
            .rotate(turnsSideways ? 0 : 180);
    }

    QTransform placeOf(QPointF front, bool isBack) const {
        return isBack ? backPlace(front) : QTransform::fromTranslate(front.x(), front.y());
    }
    QList<bool> sides() const { return settings.hasBacks() ? QList<bool>{false, true} : QList<bool>{false}; }
    QString nameOf(bool isBack) const {
        return !settings.hasBacks() ? QString() : isBack ? tr("Backs") : tr("Fronts");
    }
};

Job printedJob(const Tokens& tokens);

/// Backs come first: the sheet must be turned over while the tokens are still part of it.
Result<Job> laserJob(const Tokens& tokens, const ExportOptions& options, Progress& progress);

} // namespace hexfolio
