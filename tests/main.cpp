#include <QApplication>
#include <QMap>
#include <QSettings>
#include <QTemporaryDir>

#define HEXFOLIO_SUITE(name) int run_##name(const QStringList& arguments);
#include "suites.inc"
#undef HEXFOLIO_SUITE

/// Usage: hexfolio_tests SUITE [Qt Test options and functions]
int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Hexfolio");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));

    // Tests must neither read nor change the user's own settings.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const QMap<QString, int (*)(const QStringList&)> suites{
#define HEXFOLIO_SUITE(name) {#name, run_##name},
#include "suites.inc" // NOLINT(readability-duplicate-include): the same list, now as table rows
    };
    QStringList arguments = QApplication::arguments();
    if (!suites.contains(arguments.value(1))) {
        qCritical("Name a suite: %s", qPrintable(suites.keys().join(' ')));
        return 2;
    }
    const auto run = suites.value(arguments.takeAt(1));
    return run(arguments);
}
