#pragma once

#include <QDialog>

namespace hexfolio {

/// The pages of resources/docs, which are compiled in.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);
};

} // namespace hexfolio
