#include "views/widgets/wrapping_button.h"

#include "views/widgets/controls.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexfolio {
namespace {

class SizedByLayout : public QPushButton {
public:
    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

} // namespace

QWidget* wrappingButton(const QString& text, QPalette::ColorRole role, const std::function<void()>& run) {
    auto* button = new SizedByLayout;
    button->setAccessibleName(text);
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QLabel* label = noteLabel(text, role);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    stackIn(button, {label})->setContentsMargins(10, 6, 10, 6);
    QObject::connect(button, &QPushButton::clicked, button, run, Qt::QueuedConnection);
    return button;
}

} // namespace hexfolio
