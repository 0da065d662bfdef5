#pragma once

#include "views/panels/print/job_preview.h"
#include "views/session/session.h"

namespace hexfolio {

/// This has the book's outline, its pages as they will print, and its settings, side by side.
class BookPanel : public QWidget {
    Q_OBJECT

public:
    BookPanel(Session& session, ExportPlan& plan);

    JobPreview& preview() const { return *m_preview; }

signals:
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* settingsColumn();
    void followDocument();
    void revealPickedBlock();

    Session& m_session;
    ExportPlan& m_plan;
    JobPreview* m_preview;
    Id<BookBlock> m_revealed;
};

} // namespace hexfolio
