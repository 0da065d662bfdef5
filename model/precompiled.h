#pragma once

// Nearly every source reads these, so they are parsed once. A change to any of them rebuilds everything.

#include "model/base/translate.h"
#include "model/drawing/composer.h"

#include <QDir>
#include <QHash>
#include <QJsonArray>
#include <QLocale>
#include <QPainter>
#include <QRegularExpression>
#include <QSet>
