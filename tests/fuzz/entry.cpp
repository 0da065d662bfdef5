#include "model/base/files.h"
#include "tests/fuzz/targets.h"

#include <QDir>
#include <QGuiApplication>

// What libFuzzer calls. HEXFOLIO_FUZZ names the target, and its seeds are written into HEXFOLIO_CORPUS.

namespace {

bool (*chosen)(const QByteArray&) = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace hexfolio;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // It is never destroyed, since libFuzzer ends the program from its own code.
    [[maybe_unused]] static const auto* application = new QGuiApplication(*argc, *argv);
    for (const fuzz::Target& target : fuzz::targets()) {
        if (target.name != qEnvironmentVariable("HEXFOLIO_FUZZ"))
            continue;
        chosen = target.run;
        const QString corpus = qEnvironmentVariable("HEXFOLIO_CORPUS");
        for (qsizetype index = 0; !corpus.isEmpty() && index < target.seeds.size(); ++index) {
            if (const Status written =
                    writeFile(QDir(corpus).filePath("seed-" + QString::number(index)), target.seeds[index]);
                !written)
                qFatal("%s", qPrintable(written.error().text()));
        }
    }
    if (!chosen)
        qFatal("Set HEXFOLIO_FUZZ to the name of a target in tests/fuzz/targets.cpp.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    chosen(QByteArray(reinterpret_cast<const char*>(data), qsizetype(size)));
    return 0;
}
