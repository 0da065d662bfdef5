#pragma once

#include "views/session/session.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace hexfolio {

struct InspectorTab {
    QString name;
    std::function<QWidget*(Session&)> create;
    /// The ids of its folds that Session::foldWanted may ask for.
    QStringList folds;
};

/// Tabs of settings. Each page is made when it is first shown.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Session& session, QList<InspectorTab> tabs);

private:
    void showTab(int index);

    Session& m_session;
    QList<InspectorTab> m_tabs;
    QList<QWidget*> m_pages;
    QStackedWidget* m_stack;
};

} // namespace hexfolio
