#pragma once

#include "tests/support/window_driver.h"

#include <QTest>

namespace hexfolio {

/// From the blank board: the field, its notation and the Angel.
inline void buildArcoMageField(WindowDriver& studio) {
    studio.enter("radius", "2");
    studio.choose("orientation", "pointy");
    studio.enter("stretch", "3");
    studio.clickButton("Labels");
    studio.choose("notation/id", "centred");
    studio.clickCell({0, 0});
    studio.clickCell({1, 0}, Qt::ShiftModifier);
    studio.clickButton("Paint");
    studio.clickButton("Add landmark");
    studio.type("Angel");
    studio.expect("QMenu", [](QWidget* menu) {
        QCoreApplication::sendPostedEvents();
        QTest::keyClicks(menu->focusWidget(), "ang");
        QTest::keyClick(menu->focusWidget(), Qt::Key_Return);
    });
    studio.click(studio.widget("landmarks/art"));
    studio.awaitAnswers();
    QCOMPARE(studio.board().landmarks.first().art, "figures/angel");
}

} // namespace hexfolio
