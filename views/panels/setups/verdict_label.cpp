#include "model/editing/background_answer.h"
#include "model/editing/game_basis.h"
#include "model/rules/turn_text.h"
#include "views/panels/setups/setup_pages.h"
#include "views/tools/setups/setup_picks.h"
#include "views/widgets/controls.h"

namespace hexfolio {
namespace {

/// Scripts rely on the analysis's own verdict, which says "fair" for what is only symmetric.
QString symmetryOf(const Analysis& analysis) {
    return !analysis.isFair ? tr("Not symmetric. The players’ positions differ.")
           : analysis.findings.isEmpty()
               ? tr("Symmetric. Every player’s position is exactly every other’s.")
               : tr("Symmetric in position, but some way of moving is one-sided, so the figures differ.");
}

} // namespace

QWidget* verdictLabel(Session& session) {
    QLabel* label = plainLabel();
    label->setObjectName("verdict");
    label->setWordWrap(true);
    const auto capture = std::make_shared<BackgroundAnswer<GameBasis, QString>>(
        [&session] { emit session.anythingChanged(); });
    followWhileShown(session, label, [label, capture, &session] {
        const Analyst::Report* report = session.setup() ? fairnessReport(session) : nullptr;
        label->setForegroundRole(!report                   ? mutedRole
                                 : report->analysis.isFair ? QPalette::WindowText
                                                           : problemRole);
        if (!report)
            return label->setText(session.setup()
                                      ? tr("Working it out…")
                                      : tr("Add a setup, and the studio says whether it is symmetric."));
        const GameBasis basis(session.document(), session.picks().setup);
        const auto warning = capture->to(basis, [&] {
            return [document = session.document(), setup = basis.setup](Progress&) {
                const auto referee = Referee::create(document, setup);
                return referee ? captureOnFirstMove(**referee).message : QString();
            };
        });
        label->setText((symmetryOf(report->analysis) + ' ' + (warning ? *warning : QString())).trimmed());
    });
    return label;
}

} // namespace hexfolio
