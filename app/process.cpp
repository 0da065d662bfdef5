#include "app/process.h"

#include "model/base/interruption.h"

#include <QCoreApplication>

#include <csignal>

namespace hexfolio {
namespace {

/// Debian's Qt looks for a Wayland socket even when told not to use one, and complains wherever there is
/// no desktop session, such as in a container. That has no bearing on us. Qt also names every font
/// that cannot shape a script, where the studio says once that none can.
void dropNeedlessWarnings() {
    static QtMessageHandler next = nullptr;
    next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("QStandardPaths:") && !message.contains("OpenType support missing"))
                next(type, context, message);
        });
}

} // namespace

void prepareProcess() {
#ifdef SIGXFSZ
    // A write past a file-size limit should fail and be reported, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef SIGPIPE
    // A reader of the warnings that has gone away must not stop the work.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    tidyUpOnInterruption();
    dropNeedlessWarnings();
    QCoreApplication::setOrganizationName("Hexfolio");
    QCoreApplication::setApplicationName("Hexfolio");
    QCoreApplication::setApplicationVersion(HEXFOLIO_VERSION);
}

} // namespace hexfolio
