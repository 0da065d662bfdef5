#pragma once

#include <QTest>

/// Ends NAME_test.cpp, and lets `hexfolio_tests NAME` run its class.
#define HEXFOLIO_TEST(name, Class)                                                                           \
    int run_##name(const QStringList& arguments) {                                                           \
        Class suite;                                                                                         \
        return QTest::qExec(&suite, arguments);                                                              \
    }

/// Fails with the diagnostic when a Result holds one.
#define VERIFY_OK(result)                                                                                    \
    do {                                                                                                     \
        const auto& outcome = (result);                                                                      \
        QVERIFY2(outcome, outcome ? "" : qPrintable(outcome.error().text()));                                \
    } while (false)

/// Continuous integration installs everything that the tests use, so there a missing program is a failure.
#define SKIP_FOR_WANT_OF(what)                                                                               \
    do {                                                                                                     \
        const QByteArray wanted = QString("This test needs %1, which is not installed.").arg(what).toUtf8(); \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), wanted.constData());                                     \
        QSKIP(wanted.constData());                                                                           \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(QString("%1 is not %2").arg(double(actual), 0, 'f', 4).arg(double(expected))))
