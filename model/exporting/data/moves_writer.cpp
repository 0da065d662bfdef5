#include "model/exporting/diagrams/diagram_choice.h"
#include "model/storage/games/move_file.h"

namespace hexfolio {

Result<FileSet> moveFiles(const Document& document, const ExportOptions& options, const QString& path,
                          Progress&) {
    const Result<Diagram> diagram = chosenDiagram(options, document);
    if (!diagram)
        return diagram.error();
    const auto replay = wholeReplayOf(*diagram, document);
    return FileSet{{fileOfBytes(path, moveFileText(*diagram, document).toUtf8())},
                   replay ? QStringList() : QStringList{replay.error().text()}};
}

} // namespace hexfolio
