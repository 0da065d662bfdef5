#include "model/base/encoding.h"
#include "model/book/blocks.h"
#include "model/book/prose.h"
#include "model/book/typesetting.h"
#include "model/drawing/thumbnail.h"
#include "model/engine/packing.h"
#include "model/records/judging.h"
#include "model/search/page_match.h"
#include "model/storage/document_file.h"
#include "model/storage/templates.h"
#include "tests/fuzz/targets.h"

#include <QFile>
#include <QJsonDocument>

namespace hexfolio::fuzz {
namespace {

Document frozen(const QString& name) {
    return loadDocument(HEXFOLIO_SOURCE_DIR "/tests/fixtures/" + name + ".hexfolio")->document;
}

/// These are small boards with armies that step, hop and ride. The first byte of an input chooses one.
const QList<Document>& games() {
    static const QList<Document> all = [] {
        QList<Document> documents{frozen("version-2"), loadTemplate("hex-draughts")->document,
                                  loadTemplate("marbles-61")->document, loadTemplate("glinski")->document};
        for (Document& document : documents)
            document.diagrams.clear();
        return documents;
    }();
    return all;
}

const Document& gameFor(const QByteArray& input) {
    return games()[uchar(input[0]) % games().size()];
}

QJsonObject keysOf(const Document& document) {
    return QJsonDocument::fromJson(documentBytes(document)).object();
}

QByteArray seedOf(const Document& document, const QStringList& keys) {
    const QJsonObject all = keysOf(document);
    QJsonObject some;
    for (const QString& key : keys)
        some[key] = all[key];
    return QJsonDocument(some).toJson(QJsonDocument::Compact);
}

/// This reads a file that is `document` but for the keys in `json`.
std::optional<Document> withKeys(const Document& document, const QByteArray& json) {
    const QJsonObject given = QJsonDocument::fromJson(json).object();
    if (given.isEmpty())
        return {};
    QJsonObject keys = keysOf(document);
    for (const QString& key : given.keys())
        keys[key] = given[key];
    const auto loaded = parseDocument(QJsonDocument(keys).toJson(QJsonDocument::Compact));
    return loaded && survivesSaving(loaded->document) ? std::optional(loaded->document) : std::nullopt;
}

/// The rules are worded, and played as a web page plays them. The referee must accept the page's record.
bool isPlayedSoundly(const Document& document) {
    for (const Sentence& sentence : document.rules.sentences)
        require(!textOf(sentence, document).isEmpty() && !book::proseOf(sentence, document).isEmpty(),
                "A sentence has no words");
    book::endingsOf(document);
    const Setup setup = document.setups.value(0);
    const auto compiled = setup.id ? compileGame(document, setup) : Diagnostic{};
    if (!compiled)
        return false;
    const engine::Position start = compiled->positionOf(setup, document);
    engine::Match match(compiled->game, start);
    engine::PageMatch page(engine::packed(compiled->game, start));
    const quint64 hashAtStart = match.hash();
    const std::size_t depthAtStart = match.depth();
    engine::Random random(1);
    for (int count = 0; count < 12 || match.status().phase != engine::Status::Phase::Acting; ++count) {
        engine::Actions legal;
        match.addLegalActions(legal);
        if (legal.empty() || match.hasOverrun() || count > 200)
            break;
        std::sort(legal.begin(), legal.end());
        const std::size_t index = random.below(legal.size());
        match.make(legal[index]);
        require(page.make(index), "The page lacks an action");
    }
    const bool isWhole = !match.hasOverrun() && match.status().phase == engine::Status::Phase::Acting;
    const Diagram record{.setup = setup.id, .moves = QString::fromStdString(page.record())};
    if (const auto judgement = judge(document, record); isWhole && judgement && judgement->illegal)
        require(false, "A legal game is refused: " + judgement->illegal->in(record.moves).text());
    match.undoTo(depthAtStart);
    require(match.hash() == hashAtStart, "Undoing does not lead back");
    return true;
}

bool readRules(const QByteArray& input) {
    const auto document = input.isEmpty() ? std::nullopt : withKeys(gameFor(input), input.mid(1));
    return document && isPlayedSoundly(*document);
}

/// Few changes to JSON leave it valid, so here each byte chooses a sentence or one of its words.
bool chooseSentences(const QByteArray& input) {
    if (input.isEmpty())
        return false;
    Document document = gameFor(input);
    document.rules.sentences.clear();
    qsizetype used = 1;
    const auto below = [&](qsizetype limit) {
        return used < input.size() ? int(uchar(input[used++]) % limit) : 0;
    };
    const auto fill = Match{
        [&](const SwitchField& field) { *field.value = below(2) == 1; },
        [&](const WholeField& field) { *field.value = field.least + below(field.most - field.least + 1); },
        [&](const ChoiceField& field) { field.choose(below(field.choices.size())); }, [](const auto&) {}};
    const QList<PlaceChoice> places = placesOnOffer(document);
    const auto choose =
        Match{[](std::monostate) {}, [&](const Field& field) { std::visit(fill, field.access); },
              [&](const PiecesSlot& slot) {
                  if (slot.hasOwner)
                      slot.choice->whose = PieceChoice::Whose(below(6));
                  if (const int kind = below(document.kinds.size() + 1); kind > 0)
                      slot.choice->kinds = {document.kinds[kind - 1].id};
              },
              [&](const PlaceSlot& slot) { *slot.choice = places[below(places.size())]; },
              [&](const SeatsSlot& slot) { *slot.seats = engine::Seats(below(16)); }};
    while (used < input.size() && document.rules.sentences.size() < 12) {
        Sentence sentence = sentenceParts()[below(sentenceParts().size())].usual;
        for (const Word& word : wordsOf(sentence, document))
            std::visit(choose, word.slot);
        if (const Field turns = turnsField(sentence); turns.applies && below(4) == 3)
            std::visit(fill, turns.access);
        addEntry(document.rules.sentences, sentence);
    }
    return settle(document, gameFor(input)) && survivesSaving(document) && isPlayedSoundly(document);
}

const QStringList dressKeys{"materials", "bands", "panels", "texts", "pictures", "frame", "cell_style"};

bool readDress(const QByteArray& input) {
    const auto document = withKeys(games().first(), input);
    if (document)
        renderThumbnail(Composer(*document, {}), {48, 48});
    return bool(document);
}

/// The input is the text of a block, or else the keys of a whole book.
bool readBook(const QByteArray& input) {
    static const Document game = [] {
        Document document = frozen("version-2");
        document.rules = {};
        return document;
    }();
    Document document = game;
    document.book.blocks = {{.id = {1}, .kind = "text", .text = decodeText(input)}};
    document = withKeys(game, input).value_or(document);
    Progress progress;
    const book::SetBook set = book::setBook(document, {120, 180}, progress);
    // A new name rewrites every reference to the piece.
    Document renamed = document;
    if (!renamed.kinds.isEmpty())
        renamed.kinds[0].name = "A ]] *b* \\";
    return settle(renamed, document) && survivesSaving(renamed) && !set.pages.pages.isEmpty();
}

} // namespace

QList<Target> gameTargets() {
    QByteArrayList rules;
    for (qsizetype index = 0; index < games().size(); ++index)
        rules << QByteArray::number(index) + seedOf(games()[index], {"rules"});
    QByteArrayList dresses;
    for (const char* id : {"marquetry-217", "old-map", "marble-chess"})
        dresses << seedOf(loadTemplate(id)->document, dressKeys);
    dresses
        << R"({"panels":[{"form":"track","spaces":12},{"form":"tray","repeat":"seats"},{"form":"scale"}]})";
    return {
        {"rules", readRules, rules},
        {"sentences",
         chooseSentences,
         {"0abcdefghijklmnop", "1\x01\x01\x01\x12\x07 and so on", "2marbles", "3chess"}},
        {"dress", readDress, dresses},
        {"book",
         readBook,
         {"# One\n## Two\n- A [[King]] on [[0,1]], as in [[Later]]:\n2. **bold *both*** \\* {1}",
          R"({"book":{"columns":"2","blocks":[{"kind":"heading","text":"A"},{"kind":"piece","piece":1},)"
          R"({"kind":"figure","diagram":1,"frame":1,"width_percent":50},{"kind":"game","diagram":1},)"
          R"({"kind":"puzzle","diagram":1,"turns":2},{"kind":"setup","setup":1},{"kind":"piece_table"}]}})"}}};
}

} // namespace hexfolio::fuzz
