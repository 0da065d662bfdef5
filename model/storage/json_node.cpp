#include "model/storage/json_node.h"

#include "model/base/limits.h"
#include "model/base/translate.h"
#include "model/base/typed_text.h"

#include <QLocale>

namespace hexfolio {
namespace {

std::optional<int> coordinateFrom(QStringView text) {
    bool isNumber = false;
    const int value = text.trimmed().toInt(&isNumber);
    // One more than the limit, for the far side of a wall on the rim.
    return isNumber && std::abs(qint64(value)) <= limits::coordinate + 1 ? std::optional(value)
                                                                         : std::nullopt;
}

std::optional<HexRun> runFrom(const QString& text) {
    const auto parts = QStringView(text).split(',');
    if (parts.size() != 2)
        return {};
    const auto ends = parts[0].split(u"..");
    const auto first = coordinateFrom(ends.first());
    const auto last = coordinateFrom(ends.last());
    const auto r = coordinateFrom(parts[1]);
    if (ends.size() > 2 || !first || !last || !r || *last < *first)
        return {};
    return HexRun{*r, *first, *last};
}

std::optional<Hex> hexFrom(const QString& text) {
    const auto run = runFrom(text);
    return run && run->first == run->last ? std::optional(Hex{run->first, run->r}) : std::nullopt;
}

QString exactly(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

/// Whether a field needs a value and has no default.
bool isUnfilled(const Field& field) {
    if (const auto* art = std::get_if<ArtField>(&field.access))
        return !art->optional && art->value->isEmpty();
    const auto* colour = std::get_if<ColourField>(&field.access);
    return colour && colour->whenNone.isEmpty() && !colour->value->isVisible();
}

} // namespace

JsonNode JsonNode::child(QJsonValue value, QString path) const {
    JsonNode node(std::move(value), m_error, m_notes);
    node.m_path = std::move(path);
    node.m_asked = m_asked;
    return node;
}

QJsonObject JsonNode::group() const {
    if (isPresent() && !m_value.isObject())
        fail(tr("This should be a group of keys in { }."));
    return m_value.toObject();
}

JsonNode JsonNode::operator[](const QString& key) const {
    JsonNode node = child(group().value(key), m_path.isEmpty() ? key : m_path + '.' + key);
    node.m_asked = m_asked ? &m_asked->below[key] : nullptr;
    return node;
}

void JsonNode::warn(const QString& message) const {
    constexpr qsizetype mostWarnings = 50;
    if (m_notes && m_notes->warnings.size() < mostWarnings)
        m_notes->warnings << Diagnostic{message, m_path}.text();
}

void JsonNode::fail(const QString& message) const {
    if (!m_error)
        m_error = Diagnostic{message, m_path};
}

void JsonNode::failAsRepeated() const {
    fail(tr("Another entry of this list has the same id. Give each its own."));
}

void JsonNode::checkLength() const {
    if (const qsizetype length = m_value.toArray().size(); length > limits::listEntries)
        fail(tr("This list has %1 entries, and the limit is %2.")
                 .arg(QLocale().toString(length), QLocale().toString(limits::listEntries)));
}

void JsonNode::forEach(const std::function<void(const JsonNode&)>& read) const {
    if (isPresent() && !m_value.isArray())
        fail(tr("This should be a list in [ ]."));
    const QJsonArray array = m_value.toArray();
    for (qsizetype index = 0; index < array.size() && !m_error; ++index)
        read(child(array[index], m_path + '[' + QString::number(index) + ']'));
}

QString JsonNode::text() const {
    if (isPresent() && (m_value.isArray() || m_value.isObject()))
        fail(tr("This should be a single value, not a list or a group."));
    if (m_value.isBool())
        return m_value.toBool() ? "true" : "false";
    return m_value.isDouble() ? exactly(m_value.toDouble()) : m_value.toString();
}

void JsonNode::read(const Field& field) const {
    const QString value = text();
    if (!isPresent() && isUnfilled(field))
        fail(tr("This key is missing."));
    if (!isPresent())
        return;
    // In a file a share is its percentage, not a length.
    const bool isBareShare = std::holds_alternative<ShareField>(field.access) && !value.contains('%');
    if (const Status assigned = assign(field, isBareShare ? value + '%' : value); !assigned)
        fail(assigned.error().message);
}

void JsonNode::readFields(const Fields& fields) const {
    for (const Field& field : fields)
        (*this)[field.key].read(field);
}

int JsonNode::whole(int least, int most) const {
    int value = least;
    if (!isPresent())
        fail(tr("This key is missing."));
    read({{}, {}, WholeField{&value, least, most}});
    return value;
}

std::optional<Hex> JsonNode::hex() const {
    const auto cell = hexFrom(plainTyping(text()));
    if (!cell)
        fail(tr("“%1” is not a cell. Write its axial q,r, such as \"3,-2\".").arg(text().left(40)));
    return cell;
}

std::optional<Edge> JsonNode::edge() const {
    const QString both = plainTyping(text());
    const auto one = hexFrom(both.section('|', 0, 0));
    const auto other = hexFrom(both.section('|', 1));
    if (one && other && one->directionTo(*other) >= 0)
        return Edge::between(*one, *other);
    fail(tr("“%1” is not an edge. Write two neighbouring cells, such as \"0,0|1,0\".").arg(both.left(40)));
    return {};
}

HexSet JsonNode::cells() const {
    QList<HexRun> runs;
    forEach([&](const JsonNode& node) {
        if (const auto run = runFrom(plainTyping(node.text())))
            runs << *run;
        else
            node.fail(
                tr("“%1” is not a cell or a run of cells. Write \"3,-2\" or \"-1..4,-2\", within %2 of 0,0.")
                    .arg(node.text().left(40))
                    .arg(limits::coordinate));
    });
    HexSet set = HexSet::ofRuns(runs);
    if (set.size() <= limits::cells)
        return set;
    fail(tr("This is more than the limit of %1 cells.").arg(QLocale().toString(limits::cells)));
    return {};
}

QJsonObject toJson(const Fields& fields) {
    QJsonObject object;
    for (const Field& field : fields) {
        object[field.key] = std::visit(
            Match{
                [](const LengthField& length) { return QJsonValue(exactly(length.value->mm()) + "mm"); },
                [](const ShareField& share) { return QJsonValue(*share.percent); },
                [](const ColourField& colour) { return QJsonValue(colour.value->name()); },
                [](const ChoiceField& choice) { return QJsonValue(choice.choices[choice.current].key); },
                [](const auto& plain) { return QJsonValue(*plain.value); },
            },
            field.access);
    }
    return object;
}

QString toJson(Hex hex) {
    return QString::number(hex.q) + ',' + QString::number(hex.r);
}

QString toJson(Edge edge) {
    return toJson(edge.owner()) + '|' + toJson(edge.other());
}

QJsonArray toJson(const HexSet& cells) {
    QJsonArray array;
    for (const HexRun& run : cells.runs())
        array << (run.first == run.last ? QString() : QString::number(run.first) + "..") +
                     toJson(Hex{run.last, run.r});
    return array;
}

} // namespace hexfolio
