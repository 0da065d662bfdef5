#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace {

/// What each folder may include, and with it all that those may.
const QMap<QString, QStringList> mayUse{
    {"model/base", {}},
    {"model/hex", {"model/base"}},
    {"model/geometry", {"model/hex"}},
    {"model/notation", {"model/hex"}},
    {"model/engine", {}},
    {"model/document", {"model/notation", "model/engine"}},
    {"model/rules", {"model/document"}},
    {"model/records", {"model/rules"}},
    {"model/search", {"model/engine"}},
    {"model/analysis", {"model/records", "model/search"}},
    {"model/storage", {"model/records"}},
    {"model/drawing", {"model/analysis", "model/geometry"}},
    {"model/revising", {"model/drawing"}},
    {"model/editing", {"model/revising"}},
    {"model/importing", {"model/drawing", "model/storage"}},
    {"model/book", {"model/drawing"}},
    {"model/exporting", {"model/book", "model/storage"}},
    {"model", {"model/editing", "model/exporting", "model/importing"}},
    {"views/widgets", {"model", "QtWidgets"}},
    {"views/session", {"model"}},
    {"views/tools", {"views/session"}},
    {"views/canvas", {"views/tools", "views/widgets"}},
    {"views/panels", {"views/canvas"}},
    {"views/dialogs", {"views/panels"}},
    {"views/workspaces", {"views/panels"}},
    {"views", {"views/dialogs", "views/workspaces"}},
    {"app/cli", {"model"}},
    {"app/shell", {"views/dialogs", "views/workspaces"}},
    {"app", {"app/cli", "app/shell"}},
};

bool reaches(const QString& from, const QString& to) {
    const QStringList next = mayUse.value(from);
    return from == to ||
           std::any_of(next.begin(), next.end(), [&](const QString& step) { return reaches(step, to); });
}

QString folderOf(const QString& path) {
    return path.section('/', 0, path.count('/') > 1 ? 1 : 0);
}

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private slots:
    void includesPointDownward() {
        const QRegularExpression include(R"re(#include (?:"([^"]+/[^"]+)"|<(Q\w+)))re");
        const QRegularExpression widget(
            R"(^Q(tWidgets|Application|Graphics\w+|Label|Menu|Style\w*|Tool[BT]\w+|\w*(Widget|Dialog|Layout|Button|Edit|Box|View|Bar))$)");
        const QDir root(HEXFOLIO_SOURCE_DIR);
        QStringList faults;
        int checked = 0;
        for (const char* top : {"model", "views", "app"}) {
            QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QString path = root.relativeFilePath(files.next());
                QVERIFY2(mayUse.contains(folderOf(path)), qPrintable(path + " is in a folder with no rule"));
                for (const auto& match : include.globalMatch(hexfolio::programs::bytesOf(files.filePath()))) {
                    const QString header = match.captured(1) + match.captured(2);
                    const bool isWidget = header != "QTextLayout" && header != "QPageLayout" &&
                                          header != "QStringView" && header != "QByteArrayView" &&
                                          header.contains(widget);
                    if ((isWidget || header.contains('/')) &&
                        !reaches(folderOf(path), isWidget ? "QtWidgets" : folderOf(header)))
                        faults << path + " includes " + header;
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 0);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noFolderIsCrowded() {
        QMap<QString, QSet<QString>> sourcesByFolder;
        for (const char* top : {"model", "views", "app", "tests"}) {
            QDirIterator files(QDir(HEXFOLIO_SOURCE_DIR).filePath(top), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                const QFileInfo file = files.nextFileInfo();
                sourcesByFolder[file.path()] << file.baseName();
            }
        }
        QVERIFY(!sourcesByFolder.isEmpty());
        for (const auto& [folder, sources] : sourcesByFolder.asKeyValueRange())
            QVERIFY2(sources.size() <= 16, qPrintable(folder + " holds more than 16 sources"));
    }
};

HEXFOLIO_TEST(structure, StructureTest)
#include "structure_test.moc"
