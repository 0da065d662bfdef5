#pragma once

#include "model/drawing/composer.h"
#include "model/drawing/text/paragraph.h"
#include "model/records/scene.h"
#include "model/records/writing/move_forms.h"

namespace hexfolio::book {

/// A figure shows a frame with the moves since an earlier one.
struct FigureChoice {
    Moment moment;
    /// The arrows and marks of so many frames are shown.
    int frameCount = 1;
    /// New pieces are numbered from the move after this frame on.
    std::optional<int> numbersSince;
};

struct PlacedFigure {
    FigureChoice choice;
    QRectF box;
};

/// This is the game as a handout or a book prints it.
class AnnotatedGame {
public:
    AnnotatedGame(Document document, Diagram diagram, std::shared_ptr<const Replay> replay,
                  const Composer* earlier);

    const Document& document() const { return m_document; }
    const Diagram& diagram() const { return m_diagram; }
    const Replay& replay() const { return *m_replay; }
    const PlayedTree& tree() const { return *m_replay->tree(); }

    Scene sceneOf(const FigureChoice& choice) const;
    /// Every figure of that width has this size.
    QSizeF figureSize(double width) const;
    /// Below this width, the cells would be too small to read.
    double leastFigureWidth() const;
    Group figure(const PlacedFigure& placed, double pixelsPerMm, Progress& progress) const;
    QStringList warnings() const { return m_sample->warnings(); }

    /// This is the move, and a space. A move that is late in its round has a number only where it is asked
    /// for.
    QList<TextRun> move(Moment moment, bool needsNumber, bool isBold) const;
    /// This is the move alone, with no number and no picture.
    QString bareMove(Moment moment) const {
        return m_moves.value(moment).nameOfFigurine + m_moves.value(moment).text;
    }
    QString captionAt(Moment moment) const;
    /// This is empty where the style leaves it out.
    QString standingAt(Moment moment) const;
    /// This writes who is to play about that point.
    void addStanding(Items& items, Moment moment, QPointF centre, double size, double widest) const;

private:
    std::shared_ptr<const Composer> composerOf(const FigureChoice& choice, double width) const;

    Document m_document;
    Diagram m_diagram;
    std::shared_ptr<const Replay> m_replay;
    QMap<Moment, PrintedMove> m_moves;
    /// The figures share its art.
    std::shared_ptr<const Composer> m_sample;
};

/// This is a stretch of running text, and the figure that follows it, if one does.
struct Stretch {
    QList<TextRun> runs;
    bool isVariation = false;
    std::optional<FigureChoice> figure;
};
/// The passages are a run of the tree's, in which every variation that opens also closes.
QList<Stretch> stretchesOf(const AnnotatedGame& content, const QList<Passage>& passages);
/// These are the whole line that the game follows, from its opening words to its result.
QList<Stretch> stretchesOfGame(const AnnotatedGame& content);

} // namespace hexfolio::book
