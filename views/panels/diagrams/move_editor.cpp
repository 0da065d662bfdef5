#include "views/panels/diagrams/move_editor.h"

#include "views/panels/diagrams/diagram_exchange.h"
#include "views/panels/panel_parts.h"
#include "views/tools/diagrams/diagram_commands.h"
#include "views/tools/diagrams/diagram_picks.h"
#include "views/widgets/appearance.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace hexfolio {

MoveEditor::MoveEditor(Session& session)
    : m_session(session), m_names(new QStringListModel(this)), m_completer(new QCompleter(m_names, this)),
      m_lineNumbers(new QWidget(this)) {
    m_lineNumbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_lineNumbers, qOverload<>(&QWidget::update));
    setObjectName("moves");
    setAccessibleName(tr("Moves"));
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setMinimumHeight(110);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_endOfRun.setSingleShot(true);
    m_endOfRun.setInterval(1200);
    connect(&m_endOfRun, &QTimer::timeout, this, [this] {
        // A line that has been cut may be about to be pasted, and its marks with it.
        if (pickedReplay(m_session) && !pickedReplay(m_session)->error() &&
            pickedDiagram(m_session)->marks.size() >= m_marksAtStartOfRun) {
            ++m_run;
            m_marksAtStartOfRun = -1;
        }
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &MoveEditor::complete);
    connect(this, &QPlainTextEdit::textChanged, this, &MoveEditor::writeText);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &MoveEditor::pickCursorFrame);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &MoveEditor::highlight);
    followWhileShown(session, this, [this] { followSession(); });
}

void MoveEditor::followSession() {
    if (m_isBusy)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    if (const QString text = pickedDiagram(m_session) ? pickedDiagram(m_session)->moves : QString();
        text != m_text) {
        m_text = text;
        setPlainText(text);
        ++m_run;
    }
    const Document& document = m_session.document();
    const QString cell = m_session.composer()->naming().nameOf(document.board.cells().first());
    setPlaceholderText(tr("Type or paste moves, such as “%1”, or play them on the board.")
                           .arg(document.kinds.size() == 1
                                    ? cell
                                    : document.kinds.value(0, {{}, tr("Piece")}).name + " -> " + cell));
    if (const Moment moment = pickedMoment(m_session);
        pickedReplay(m_session) && momentAtCursor() != moment) {
        QTextCursor cursor = textCursor();
        cursor.setPosition(
            moment.frame == 0 ? 0 : int(pickedReplay(m_session)->game().statementAt(moment).span.end));
        setTextCursor(cursor);
    }
    highlight();
}

void MoveEditor::writeText() {
    if (m_isBusy || toPlainText() == m_text)
        return;
    {
        const QScopedValueRollback busy(m_isBusy, true);
        m_text = toPlainText();
        if (m_marksAtStartOfRun < 0)
            m_marksAtStartOfRun = pickedDiagram(m_session) ? pickedDiagram(m_session)->marks.size() : 0;
        const auto change = [this](Diagram& diagram, Document&) {
            diagram.moves = m_text;
            return Status();
        };
        m_session.check(
            editDiagram(m_session, tr("Edit Moves"), change,
                        QString("moves %1 %2").arg(diagramPicks(m_session).diagram.number).arg(m_run)));
    }
    m_endOfRun.start();
    pickCursorFrame();
}

const QList<Moment>& MoveEditor::moves() const {
    if (const auto tree = pickedReplay(m_session)->tree(); std::exchange(m_listed, tree) != tree)
        m_moves = tree->game().moments().mid(1);
    return m_moves;
}

qsizetype MoveEditor::movesUpTo(qsizetype place) const {
    const QList<Moment>& all = moves();
    return std::partition_point(
               all.begin(), all.end(),
               [&](Moment each) { return m_listed->game().statementAt(each).start() <= place; }) -
           all.begin();
}

Moment MoveEditor::momentAtCursor() const {
    const QTextCursor cursor = textCursor();
    const qsizetype before = movesUpTo(cursor.position());
    // Before the first move of a line, that move is meant.
    const bool leadsLine = before == movesUpTo(cursor.block().position() - 1) &&
                           movesUpTo(cursor.block().position() + cursor.block().length() - 1) > before;
    Moment moment = cursor.position() == 0 ? Moment() : moves().value(before - (leadsLine ? 0 : 1));
    const Game& game = m_listed->game();
    while (moment.line > 0 && cursor.position() >= game.line(moment.line).span.end)
        moment = {game.line(moment.line).parent, game.line(moment.line).branch + 1};
    while (!m_listed->reaches(moment))
        moment = game.holderOf({moment.line, moment.frame - 1});
    return moment;
}

void MoveEditor::pickCursorFrame() {
    // The cursor moves before the text is announced, and would be read against the old moves.
    if (m_isBusy || !pickedReplay(m_session) || document()->characterCount() - 1 != m_text.size())
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    showMoment(m_session, momentAtCursor());
    highlight();
}

void MoveEditor::highlight() {
    const int digits = int(QString::number(blockCount()).size());
    const int gutter = document()->isEmpty() ? 0 : 7 + 7 * std::max(digits, 2);
    setViewportMargins(gutter, 0, 0, 0);
    m_lineNumbers->setGeometry(viewport()->x() - gutter, viewport()->y(), gutter, viewport()->height());
    if (!pickedReplay(m_session))
        return;
    // A line takes at least its own height, so these are all that can be in view.
    QTextBlock block = firstVisibleBlock();
    for (int count = viewport()->height() / fontMetrics().height() + 2; count > 0 && block.isValid();
         --count, block = block.next()) {
        const QList<QTextCharFormat> formats =
            formatsIn({block.position(), block.position() + block.length() - 1});
        QList<QTextLayout::FormatRange> runs;
        for (int at = 0; at < formats.size(); ++at) {
            if (runs.isEmpty() || runs.last().format != formats[at])
                runs.append({at, 0, formats[at]});
            ++runs.last().length;
        }
        if (runs != block.layout()->formats()) {
            block.layout()->setFormats(runs);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

void MoveEditor::paintLineNumbers() {
    QPainter painter(m_lineNumbers);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(palette().color(QPalette::Disabled, QPalette::Text));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height())
            break;
        painter.drawText(QRectF(0, top, m_lineNumbers->width() - 1, fontMetrics().height() + 1),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(block.blockNumber() + 1));
    }
}

bool MoveEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_lineNumbers && event->type() == QEvent::Paint)
        paintLineNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

QList<QTextCharFormat> MoveEditor::formatsIn(Span inView) const {
    const auto replay = pickedReplay(m_session);
    const Game& game = replay->game();
    QTextCharFormat aside;
    aside.setForeground(
        palette().color(mutedRole).darker(palette().base().color().lightness() < 128 ? 125 : 90));
    QList<QTextCharFormat> formats(std::max<qsizetype>(0, inView.end - inView.start), aside);
    const auto style = [&](Span span, const std::function<void(QTextCharFormat&)>& change) {
        for (qsizetype at = std::max(span.start, inView.start); at < std::min(span.end, inView.end); ++at)
            change(formats[at - inView.start]);
    };
    const auto colour = [&](Span span, QPalette::ColorRole role, bool isUnderlined = false) {
        style(span, [&](QTextCharFormat& format) {
            format.setForeground(palette().brush(role));
            format.setUnderlineStyle(isUnderlined ? QTextCharFormat::WaveUnderline
                                                  : QTextCharFormat::NoUnderline);
            format.setUnderlineColor(palette().color(role));
        });
    };
    const PlayedTree& tree = *replay->tree();
    const qsizetype last = movesUpTo(inView.end);
    for (qsizetype index = std::max<qsizetype>(0, movesUpTo(inView.start) - 1); index < last; ++index) {
        const Moment moment = moves()[index];
        const Statement& statement = game.statementAt(moment);
        if (moment == pickedMoment(m_session))
            style(statement.span,
                  [this](QTextCharFormat& format) { format.setBackground(palette().brush(chosenRole)); });
        if (tree.reaches(moment)) {
            const Step& step = tree.stepAt(moment);
            colour({statement.span.start, statement.signsEnd}, QPalette::Text);
            colour(statement.readings[step.reading].kindSpan, QPalette::Highlight);
            if (!step.warning.isEmpty())
                colour(statement.span, warningRole, true);
        } else if (statement.problem) {
            colour(statement.problem->span, problemRole, true);
        } else if (const std::optional<MoveProblem> error = tree.errorOf(moment.line)) {
            colour(error->span, problemRole, true);
        }
    }
    for (const Doubt& doubt : game.doubts)
        colour(doubt.problem.span, warningRole, true);
    for (const MoveProblem& number : tree.numbering().disagreements())
        colour(number.span, warningRole, true);
    if (replay->error())
        colour(replay->error()->span, problemRole, true);
    return formats;
}

void MoveEditor::select(Span span) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(int(span.start));
    cursor.setPosition(int(std::min(span.end, m_text.size())), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    setFocus();
}

void MoveEditor::replace(Span span, const QString& text) {
    select(span);
    insertPlainText(text);
}

QString MoveEditor::wordToComplete() const {
    static const QRegularExpression lastWord(R"((?:^|[;:.)]|•)\s*(\p{L}+)$)");
    const QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const int column = cursor.positionInBlock();
    if (column < line.size() && line[column].isLetterOrNumber())
        return {};
    return lastWord.match(line.left(column).right(60)).captured(1);
}

void MoveEditor::offerCompletions() {
    const QString word = wordToComplete();
    QStringList names = namesOf(m_session.document().kinds);
    for (const Player& player : m_session.document().players)
        names << player.name + ':';
    if (names != m_names->stringList())
        m_names->setStringList(names);
    m_completer->setCompletionPrefix(word);
    if (word.isEmpty() || m_completer->completionCount() == 0 || names.contains(word, Qt::CaseInsensitive))
        return m_completer->popup()->hide();
    QRect place = cursorRect();
    place.setWidth(150);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void MoveEditor::complete(const QString& name) {
    const qsizetype end = textCursor().position();
    replace({end - wordToComplete().size(), end}, name + ' ');
}

bool MoveEditor::event(QEvent* event) {
    // The document's history holds the text, so Undo and Redo are the window's.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y))
            return false;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab &&
        m_completer->popup()->isVisible()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::PaletteChange && isVisible())
        highlight();
    return QPlainTextEdit::event(event);
}

void MoveEditor::keyPressEvent(QKeyEvent* event) {
    const bool isForCompleter =
        m_completer->popup()->isVisible() &&
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}.contains(event->key());
    if (isForCompleter)
        return event->ignore();
    QPlainTextEdit::keyPressEvent(event);
    if (event->text().size() == 1 && (event->text()[0].isPrint() || m_completer->popup()->isVisible()))
        offerCompletions();
    else if (event->key() != Qt::Key_Shift)
        m_completer->popup()->hide();
}

void MoveEditor::insertFromMimeData(const QMimeData* source) {
    if (source->urls().value(0).isLocalFile())
        importGameFile(m_session, source->urls().first().toLocalFile(), window());
    else if (needsOwnDiagrams(source->text(), m_session.document()))
        importGames(m_session, source->text(), tr("Pasted moves"), window());
    else if (!source->text().isEmpty())
        insertPlainText(source->text());
    ensureCursorVisible();
}

void MoveEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    highlight();
}

} // namespace hexfolio
