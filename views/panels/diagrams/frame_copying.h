#pragma once

#include "views/session/session.h"

class QWidget;

namespace hexfolio {

void copyFrameAsImage(Session& session, QWidget* parent);
void copyFrameAsSvg(Session& session, QWidget* parent);

} // namespace hexfolio
