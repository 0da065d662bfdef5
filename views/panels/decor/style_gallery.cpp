#include "model/base/limits.h"
#include "model/drawing/paths.h"
#include "views/panels/decor/decor_pages.h"
#include "views/panels/panel_parts.h"
#include "views/widgets/art_icons.h"

#include <QGridLayout>
#include <QTimer>
#include <QToolButton>

namespace hexfolio {
namespace {

QIcon previewOf(const DressStyle& style, Document document, const std::shared_ptr<const Composer>& current,
                const std::function<QRectF(const Composer&)>& detail, int pixels) {
    const QRectF box(0, 0, 1, 1);
    return drawnIcon(box, [=]() mutable {
        // A large board would take too long, and its frame looks no different.
        if (document.board.cells().size() > limits::materialCells / 4) {
            document.board.plan = {.orientation = document.board.plan.orientation};
            document.board.updateFootprint();
        }
        style.apply(document);
        const Composer composer(document, {}, current.get());
        const QRectF part = detail(composer);
        return Items{Group{flattened(composer.composeForScreen(part, 2 * pixels / part.width())),
                           translationBy(-part.topLeft()) *
                               QTransform::fromScale(1 / part.width(), 1 / part.width())}};
    });
}

} // namespace

QWidget* styleGallery(Session& session, const QString& name, const QList<DressStyle>& styles, int columns,
                      const std::function<QRectF(const Composer&)>& detail) {
    constexpr int usableWidth = 280;
    const int pixels = usableWidth / columns - 8;
    auto* gallery = new QWidget;
    auto* grid = new QGridLayout(gallery);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    QList<QToolButton*> buttons;
    for (const DressStyle& style : styles) {
        auto* button = new QToolButton;
        button->setObjectName(name + '-' + style.id);
        button->setAccessibleName(style.name);
        button->setToolTip(style.name);
        button->setAutoRaise(true);
        button->setIconSize({pixels, pixels});
        button->setFixedSize(pixels + 8, pixels + 8);
        QObject::connect(button, &QToolButton::clicked, button, [&session, style] {
            session.check(session.model.edit(tr("Use “%1”").arg(style.name), style.apply));
        });
        grid->addWidget(button, int(buttons.size()) / columns, int(buttons.size()) % columns);
        buttons << button;
    }
    const auto redraw = [=, &session] {
        for (qsizetype index = 0; index < buttons.size(); ++index)
            buttons[index]->setIcon(
                previewOf(styles[index], session.document(), session.composer(), detail, pixels));
    };
    // The pictures wait for a pause, so that typing in a field beside them stays quick.
    auto* pause = new QTimer(gallery);
    pause->setSingleShot(true);
    QObject::connect(pause, &QTimer::timeout, gallery, redraw);
    whenShown(gallery, redraw);
    QObject::connect(&session.model, &BoardModel::changed, gallery, [gallery, pause] {
        if (gallery->isVisible())
            pause->start(600);
    });
    return gallery;
}

} // namespace hexfolio
