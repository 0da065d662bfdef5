#pragma once

#include "model/drawing/composer.h"

namespace hexfolio::web {

/// This holds each of a page's pictures once, as an SVG image in its own millimetres, for `<use>` to show.
class PagePictures {
public:
    explicit PagePictures(Progress& progress) : m_progress(progress) {}

    /// This returns the picture's id. Materials and photographs become one JPEG that is `pixels` wide, and
    /// is cut to the outline if there is one.
    QString add(const Items& items, const QRectF& box, int pixels = 700, const QPainterPath& outline = {});
    /// This is the composer's whole page.
    QString addBoard(const Composer& board);
    /// It lies about the origin.
    QString addPiece(const Piece& piece, const Setup& position, const Composer& board);

    /// This goes into the page once.
    QString definitions() const;
    /// This is the first failure, if there was one.
    const Status& status() const { return m_status; }

private:
    Progress& m_progress;
    QHash<QString, QString> m_ids;
    QString m_images;
    Status m_status;
};

/// This gives "x y width height".
QString viewBoxOf(const QRectF& box);
QString shortNumber(double number);
QString useOf(const QString& id, QPointF at = {});

} // namespace hexfolio::web
