#include "tests/support/cut_file.h"

#include "tests/support/programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

namespace hexfolio {
namespace {

/// The system's own, which is the one that its packages are for.
const QString python = "/usr/bin/python3";

QList<CutFile> readDxf(const QStringList& names) {
    const auto outcome =
        programs::runProgram(python, QStringList{HEXFOLIO_SOURCE_DIR "/tests/support/read_dxf.py"} + names);
    if (outcome.exitCode != 0)
        qFatal("ezdxf failed: %s", qPrintable(outcome.errors));
    QList<CutFile> files;
    const QJsonArray all = QJsonDocument::fromJson(outcome.out.toUtf8()).array();
    for (const auto& each : all) {
        const QJsonObject read = each.toObject();
        CutFile& file = files.emplaceBack();
        file.size = {read["size"][0].toDouble(), read["size"][1].toDouble()};
        file.isInMillimetres = read["units"].toInt() == 4;
        file.faults = read["faults"].toVariant().toStringList();
        for (const char* layer : {"ENGRAVE", "SCORE", "CUT"})
            file.colours[layer] = Colour::rgb(quint32(read["colours"][QString(layer)].toInt())).name();
        const QJsonArray paths = read["paths"].toArray();
        for (const auto& entry : paths) {
            const QJsonObject path = entry.toObject();
            const QJsonArray numbers = path["points"].toArray();
            QPolygonF points;
            for (qsizetype i = 0; i < numbers.size(); i += 2)
                points << QPointF(numbers[i].toDouble(), file.size.height() - numbers[i + 1].toDouble());
            file.paths.append({path["layer"].toString(), points, path["closed"].toBool()});
        }
    }
    return files;
}

void addPaths(CutFile& file, const QString& layer, QPointF shift, const QString& data) {
    static const QRegularExpression command("([MLCZ])([^MLCZ]*)");
    for (const auto& match : command.globalMatch(data)) {
        const QStringList numbers = match.captured(2).split(' ');
        const auto point = [&](int i) {
            return shift + QPointF(numbers[2 * i].toDouble(), numbers[2 * i + 1].toDouble());
        };
        if (match.captured(1) == "M")
            file.paths.append({layer});
        CutFile::Path& path = file.paths.last();
        if (match.captured(1) == "Z") {
            path.isClosed = true;
            if (!path.points.isClosed())
                path.points << QPointF(path.points.first());
        } else if (match.captured(1) == "C") {
            QPainterPath curve(path.points.last());
            curve.cubicTo(point(0), point(1), point(2));
            for (int step = 1; step <= 24; ++step)
                path.points << curve.pointAtPercent(step / 24.0);
        } else {
            path.points << point(0);
        }
    }
}

CutFile readSvg(const QString& name) {
    CutFile file;
    QString layer;
    QPointF shift;
    for (QXmlStreamReader xml(programs::bytesOf(name)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const auto value = [&xml](const char* key) { return xml.attributes().value(key).toString(); };
        if (xml.name() == u"svg") {
            file.isInMillimetres = value("width").endsWith("mm") && value("height").endsWith("mm");
            file.size = {value("width").chopped(2).toDouble(), value("height").chopped(2).toDouble()};
        } else if (xml.name() == u"g") {
            layer = value("id");
            const QStringList numbers = value("transform").section('(', 1).remove(')').split(' ');
            shift = {numbers.value(0).toDouble(), numbers.value(1).toDouble()};
        } else if (xml.name() == u"path") {
            const bool isStroke = layer != "ENGRAVE";
            if (isStroke ? value("stroke-width") != "0.025" || value("fill") != "none"
                         : !value("stroke").isEmpty())
                file.faults << layer + " has a path of the wrong kind";
            if (isStroke || value("fill") < file.colours.value(layer, "~"))
                file.colours[layer] = value(isStroke ? "stroke" : "fill");
            addPaths(file, layer, shift, value("d"));
        } else if (xml.name() != u"title") {
            file.faults << "A cutter may not know " + xml.name().toString();
        }
    }
    return file;
}

} // namespace

bool CutFile::canReadDxf() {
    return programs::runProgram(python, {"-c", "import ezdxf"}).exitCode == 0;
}

QList<CutFile> CutFile::read(const QStringList& paths) {
    if (paths.value(0).endsWith(".dxf"))
        return readDxf(paths);
    QList<CutFile> files;
    std::transform(paths.begin(), paths.end(), std::back_inserter(files), readSvg);
    return files;
}

QList<CutFile> CutFile::of(const Document& document, const ExportOptions& options) {
    const QTemporaryDir folder;
    Progress progress;
    const auto exported =
        exportDocument(document, options, folder.filePath("cut." + options.format), progress);
    if (!exported)
        qFatal("%s", qPrintable(exported.error().text()));
    return read(exported->paths);
}

QList<QPolygonF> CutFile::in(const QString& layer) const {
    QList<QPolygonF> found;
    for (const Path& path : paths) {
        if (path.layer == layer)
            found << path.points;
    }
    return found;
}

double CutFile::lengthOf(const QString& layer) const {
    double length = 0;
    for (const Path& path : paths)
        length += path.layer == layer ? perimeterOf(path.points) : 0;
    return length;
}

int CutFile::repeatedSegments() const {
    const auto rounded = [](QPointF point) {
        return std::pair(qRound(point.x() * 500), qRound(point.y() * 500));
    };
    std::set<std::pair<std::pair<int, int>, std::pair<int, int>>> seen;
    int repeats = 0;
    for (const Path& path : paths) {
        for (qsizetype i = 1; i < path.points.size(); ++i) {
            const auto from = rounded(path.points[i - 1]);
            const auto to = rounded(path.points[i]);
            repeats += int(from != to && !seen.emplace(std::min(from, to), std::max(from, to)).second);
        }
    }
    return repeats;
}

bool CutFile::fills(const QString& layer, QPointF point) const {
    return std::count_if(paths.begin(), paths.end(),
                         [&](const Path& path) {
                             return path.layer == layer && path.points.containsPoint(point, Qt::OddEvenFill);
                         }) %
               2 ==
           1;
}

double perimeterOf(const QPolygonF& points) {
    double length = 0;
    for (qsizetype i = 1; i < points.size(); ++i)
        length += lengthOf(points[i] - points[i - 1]);
    return length;
}

double enclosedBy(const QPolygonF& points) {
    double twice = 0;
    for (qsizetype i = 1; i < points.size(); ++i)
        twice += (points[i].x() - points[i - 1].x()) * (points[i].y() + points[i - 1].y());
    return std::abs(twice) / 2;
}

} // namespace hexfolio
