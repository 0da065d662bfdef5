#include "model/exporting/data/data_files.h"
#include "model/exporting/diagrams/diagram_choice.h"
#include "model/records/judging.h"
#include "model/records/text/pgn_codes.h"
#include "model/records/writing/move_forms.h"
#include "model/records/writing/move_writing.h"
#include "model/storage/diagram_json.h"
#include "model/storage/games/fen.h"
#include "model/storage/games/move_file.h"

#include <QJsonDocument>

namespace hexfolio {
namespace {

class PgnWriter {
public:
    PgnWriter(const Document& document, const Diagram& diagram, QStringList& warnings)
        : m_document(document), m_diagram(diagram), m_tree(document, diagram), m_game(m_tree.game()),
          m_naming(document.board), m_warnings(warnings) {
        for (const Mark& mark : diagram.marks) {
            m_marks[mark.moment()] << mark;
            if (mark.kind != Mark::Kind::Arrow && mark.kind != Mark::Kind::Ring)
                warnings << tr("PGN has only arrows and rings, so the other marks are left out.");
        }
        warnings << errorsLeftOutOf(m_tree, diagram);
    }

    QString text() {
        QMap<Moment, QString> moves;
        m_tree.forEachMove(
            [&](Moment moment, const Setup& before) { moves.insert(moment, moveAt(moment, before)); });
        add(commentAt({}));
        bool needsNumber = true;
        for (const auto [kind, moment] : m_tree.passages()) {
            if (kind != Passage::Kind::Move) {
                add(kind == Passage::Kind::Opening ? '(' + comment(m_game.line(moment.line).opening.text, {})
                                                   : ")");
                needsNumber = true;
                continue;
            }
            const TurnNumber number = m_tree.numbering().at(moment);
            const bool isMove = m_tree.stepAt(moment).kind != Step::Kind::Edit;
            add((isMove && (needsNumber || !number.isLate) ? number.typed() + ' ' : QString()) +
                moves[moment]);
            const QString remark = commentAt(moment);
            add(remark);
            needsNumber = !remark.isEmpty() || !isMove;
        }
        add(result());
        return tags() + '\n' + m_text + '\n';
    }

private:
    void add(const QString& token) {
        constexpr qsizetype widestRow = 79;
        const qsizetype used = m_text.size() - m_text.lastIndexOf('\n') - 1;
        if (!token.isEmpty() && !m_text.isEmpty() && token != ")" && !m_text.endsWith('('))
            m_text += used + 1 + token.size() > widestRow ? '\n' : ' ';
        m_text += token;
    }

    QString moveAt(Moment moment, const Setup& before) const {
        const Statement& statement = m_game.statementAt(moment);
        const Step& step = m_tree.stepAt(moment);
        Action action = explicitActionOf(statement, step);
        // On one row, a removal would read as a capture by the move before it.
        action.mover = step.kind == Step::Kind::Removal ? step.mover : action.mover;
        QString text = step.kind == Step::Kind::Pass && !action.mover
                           ? "--"
                           : shortText(action, step, before, m_tree, m_document, m_naming);
        if (step.kind == Step::Kind::Edit)
            text = "{[%frame" + (action.edits.isEmpty() ? "]" : ' ' + text.mid(1)) + '}';
        else if (step.kind == Step::Kind::Move)
            text += checkSignOf(step);
        for (const Annotation annotation : statement.annotations)
            text += " $" + QString::number(int(annotation));
        return text;
    }

    QString comment(const QString& words, const QString& codes) const {
        const QString safe = QString(words)
                                 .replace('{', '(')
                                 .replace('}', ')')
                                 .replace(u'｛', '(')
                                 .replace(u'｝', ')')
                                 .replace("[%", "[ %")
                                 .replace(figureCode, "[ #]")
                                 .replace("\n%", "\n %");
        if (safe != words)
            m_warnings << tr("A comment in PGN cannot hold braces or “[%”, so those are changed a little.");
        return safe.isEmpty() && codes.isEmpty() ? QString() : '{' + (codes + ' ' + safe).trimmed() + '}';
    }

    QString commentAt(Moment moment) const {
        const Caption& caption = m_game.captionAt(moment);
        return comment(caption.text,
                       codesFor(m_marks.value({0, Mark::everyFrame}) + m_marks.value(moment), m_naming) +
                           caption.codes + (caption.isFigure ? figureCode : QString()));
    }

    QString result() const {
        static const QStringList known{"1-0", "0-1", "1/2-1/2", "3/4-1/4", "1/4-3/4"};
        for (const QString& typed :
             {m_game.tag("Result"), m_game.result.in(m_tree.text()).replace(u'½', "1/2")}) {
            if (known.contains(typed))
                return typed;
        }
        const auto over = m_tree.situationAt({0, int(m_tree.stepsOf(0).size())}).result;
        if (!over || m_tree.start().seats.size() != 2 || over->isShared)
            return "*";
        return known[over->winners.size() == 1 ? m_tree.start().seatOf(over->winners[0]) : 2];
    }

    QString startTags() const {
        const Setup* setup = find(m_document.setups, m_diagram.setup);
        if (setup && setup == &m_document.setups.first())
            return {};
        const Result<QString> fen = fenOf(startOf(m_diagram, m_document), m_document);
        const QJsonObject drawing{{"position", diagramToJson(m_diagram, m_document).value("position")}};
        return (setup ? tagLine(setupTag, setup->name) : QString()) +
               (fen     ? tagLine("SetUp", "1") + tagLine(fenTag, *fen)
                : setup ? QString()
                        : tagLine(drawingTag, QJsonDocument(drawing).toJson(QJsonDocument::Compact)));
    }

    QString tags() const {
        const QString title = m_diagram.title.isEmpty() ? m_diagram.name : m_diagram.title;
        const QList<std::pair<QString, QString>> roster{
            {"Event", title}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
            {"White", "?"},   {"Black", "?"}, {"Result", result()},   {"Variant", m_document.title}};
        QString text;
        QStringList written{fenTag, "SetUp"};
        for (const auto& [name, usual] : roster) {
            text += tagLine(name, m_game.tag(name).isEmpty() || name == "Result" ? usual : m_game.tag(name));
            written << name;
        }
        for (const Tag& tag : m_game.tags)
            text += written.contains(tag.name) ? QString() : tagLine(tag.name, tag.value);
        return text + startTags();
    }

    const Document& m_document;
    const Diagram& m_diagram;
    PlayedTree m_tree;
    const Game& m_game;
    Naming m_naming;
    QStringList& m_warnings;
    QMap<Moment, QList<Mark>> m_marks;
    QString m_text;
};

} // namespace

Result<FileSet> pgnFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress& progress) {
    if (document.diagrams.isEmpty())
        return chosenDiagram(options, document).error();
    const Diagram* chosen = find(document.diagrams, options.figures.diagram);
    const QList<Diagram> diagrams = chosen ? QList{*chosen} : document.diagrams;
    FileSet set;
    QStringList games;
    for (const Diagram& diagram : diagrams) {
        if (!progress.report(games.size(), diagrams.size()))
            return Progress::cancellation();
        games << PgnWriter(document, diagram, set.warnings).text();
    }
    set.warnings.removeDuplicates();
    set.files << fileOfBytes(path, games.join('\n').toUtf8());
    return set;
}

Result<FileSet> fenFiles(const Document& document, const ExportOptions& options, const QString& path,
                         Progress&) {
    const Result<std::shared_ptr<const Scene>> scene = chosenScene(options, document);
    if (!scene)
        return scene.error();
    if (!*scene && document.setups.isEmpty())
        return Diagnostic{tr("There is no position to write. Add a setup, or choose a diagram.")};
    Setup position =
        document.setups.value(std::max<qsizetype>(0, indexOf(document.setups, options.contents.setup)));
    if (const Diagram* diagram = find(document.diagrams, options.figures.diagram)) {
        const Replay replay(document, *diagram, options.figures.line);
        position = setupAt(document, *diagram, replay, options.figures.frame.value_or(replay.lastFrame()));
    }
    const Result<QString> fen = fenOf(position, document);
    return fen ? Result<FileSet>(FileSet{{fileOfBytes(path, fen->toUtf8() + '\n')}}) : fen.error();
}

} // namespace hexfolio
