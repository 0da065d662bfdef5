#include "model/exporting/preflight/review.h"

#include "model/drawing/text/typesetting.h"
#include "model/exporting/laser/stencil.h"
#include "model/exporting/preflight/places.h"
#include "model/exporting/preflight/preflight.h"

#include <QSet>

namespace hexfolio {
namespace {

using enum Finding::Level;

class Review {
public:
    Review(const Document& document, const ExportOptions& options, const Job& job)
        : m_document(document), m_options(options), m_job(job), m_isBoard(job.showsWholeBoard) {
        // A board with nothing on it is still played on with every setup.
        const Setup* shown =
            find(document.setups, job.loosePieces ? job.loosePieces->setup : options.contents.setup);
        m_setups = shown ? QList<Setup>{*shown} : document.setups;
    }

    QList<Finding> findings() {
        checkProduct();
        checkFonts();
        checkArt();
        checkPieces();
        checkPlayers();
        for (const Finding& finding : m_job.findings)
            add(finding, finding.spot.value_or(Spot()).box);
        return m_findings;
    }

private:
    void add(Finding finding, const QRectF& place) {
        if (m_isBoard && !place.isNull())
            placeOnBoard(finding, place, m_job);
        else if (m_job.loosePieces && !m_job.sheets.isEmpty())
            finding.spot = Spot{0, m_job.sheets.first().mediaBox};
        m_findings << finding;
    }

    /// Where the first such piece stands, if one does.
    QRectF placeOfPiece(const std::function<bool(const Piece&)>& isIt) const {
        for (const Setup& setup : m_setups) {
            if (const auto piece = std::find_if(setup.pieces.begin(), setup.pieces.end(), isIt);
                piece != setup.pieces.end())
                return m_document.board.layout().boundsOf(piece->cell);
        }
        return {};
    }

    void checkProduct() {
        if (!m_job.misfit.isEmpty())
            add({Error, "product", m_job.misfit}, m_document.board.bounds());
    }

    void checkFonts() {
        QSet<QString> missing;
        const QList<Lettering> letterings =
            m_isBoard ? m_job.board->document().letterings : QList<Lettering>();
        for (qsizetype i = 0; i < letterings.size(); ++i) {
            const Lettering& lettering = letterings[i];
            if (lettering.text.trimmed().isEmpty() || isInstalled(lettering.family) ||
                missing.contains(lettering.family))
                continue;
            missing << lettering.family;
            add({Warning, "font",
                 tr("The font “%1” is not installed, so %2 stands in for it. Install it, or choose another.")
                     .arg(lettering.family, builtInFamily)},
                m_job.board->page().letterings.at(i).corners.boundingRect());
        }
    }

    void checkArt() {
        ArtLibrary own;
        ArtLibrary& library = m_job.board ? *m_job.board->art() : own;
        QHash<QString, const Picture*> firstUses;
        for (const Picture& picture : m_document.pictures)
            firstUses.insert(picture.art, firstUses.value(picture.art, &picture));
        for (const QString& key : m_document.storedArt.keys()) {
            const Picture* picture = firstUses.value(key);
            const QRectF place = !picture ? QRectF()
                                          : transformOf(picture->placement, m_document.board)
                                                .mapRect(pictureBox(*picture, m_document, library));
            for (const QString& warning : library.warningsOf(key, m_document))
                add({Warning, "art", warning}, place);
        }
    }

    void checkPieces() {
        const Length cell = m_document.board.cellSize;
        const Unit unit = m_options.unit;
        if (const Length width = m_job.loosePieces.value_or(LoosePieces()).width; width > Length()) {
            if (width > cell + Length::mm(0.01))
                add({Warning, "piece-size",
                     tr("The tokens are %1 wide and the cells %2, so neighbours would overlap. Use narrower "
                        "tokens "
                        "or larger cells.")
                         .arg(width.display(unit), cell.display(unit))},
                    {});
            return;
        }
        for (const PieceKind& kind : m_document.kinds) {
            if (kind.sizePercent > 100.01)
                add({Warning, "piece-size",
                     tr("The piece “%1” is %2 wide and the cells %3, so neighbours would overlap. Lower its "
                        "size in "
                        "the Setups workspace.")
                         .arg(kind.name, (cell * (kind.sizePercent / 100)).display(unit),
                              cell.display(unit))},
                    placeOfPiece([&](const Piece& piece) { return piece.kind == kind.id; }));
        }
    }

    /// Players of one lightness are still told apart by the outlines of their tokens.
    void checkPlayers() {

        const QList<Player>& players = m_document.players;
        for (qsizetype i = 0; i < players.size(); ++i) {
            for (qsizetype j = i + 1; j < players.size(); ++j) {
                const Player& one = players[i];
                const Player& other = players[j];
                const bool meet = std::any_of(m_setups.cbegin(), m_setups.cend(), [&](const Setup& setup) {
                    return setup.seatOf(one.id) >= 0 && setup.seatOf(other.id) >= 0;
                });
                const bool areAlike = m_job.isEngraved
                                          ? engravesDark(one.colour) == engravesDark(other.colour)
                                          : one.colour.contrastWith(other.colour) < 1.8;
                if (meet && areAlike && one.cue == other.cue)
                    add({Warning, "greyscale",
                         tr("“%1” and “%2” look alike in greyscale, and to many colour-blind players. Give "
                            "one of "
                            "them another token shape, or a much lighter colour.")
                             .arg(one.name, other.name)},
                        placeOfPiece([&](const Piece& piece) { return piece.owner == other.id; }));
            }
        }
    }

    const Document& m_document;
    const ExportOptions& m_options;
    const Job& m_job;
    bool m_isBoard;

    QList<Setup> m_setups;
    QList<Finding> m_findings;
};

} // namespace

QList<Finding> reviewDocument(const Document& document, const ExportOptions& options, const Job& job) {
    return Review(document, options, job).findings();
}

} // namespace hexfolio
