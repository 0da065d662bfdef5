#pragma once

#include "model/document/dress/styles.h"
#include "views/session/session.h"

class QWidget;

// These are the parts of the Board workspace's inspector that dress the board.

namespace hexfolio {

QWidget* framePage(Session& session);
QWidget* decorPage(Session& session);
QWidget* materialPanel(Session& session);
QWidget* cellStyleGallery(Session& session);

/// Each style is a button that shows it on the document's own board. `detail` picks the part of the page to
/// show.
QWidget* styleGallery(Session& session, const QString& name, const QList<DressStyle>& styles, int columns,
                      const std::function<QRectF(const Composer&)>& detail);

/// Adds a stored picture to the page, picks it and takes up the tool that moves it.
void placePicture(Session& session, const Result<StoredArt>& file);

} // namespace hexfolio
