#include "model/drawing/art/svg/svg_picture.h"

#include "model/base/translate.h"
#include "model/drawing/art/svg/svg_elements.h"
#include "model/drawing/art/svg/svg_items.h"
#include "model/drawing/art/svg/syntax/svg_css.h"
#include "model/drawing/bounds.h"

#include <algorithm>

namespace hexfolio::svg {
namespace {

/// What a browser gives a picture that does not say how large it is.
constexpr QSizeF defaultSize(300, 150);

/// Nothing where only the content can tell.
std::optional<QSizeF> statedSize(const Element& root, const Context& context) {
    const auto side = [&](QStringView name) {
        return root[name].endsWith('%') ? std::nullopt : context.length(root, name, Axis::Across);
    };
    const std::optional<double> width = side(u"width");
    const std::optional<double> height = side(u"height");
    if (width && height)
        return QSizeF(*width, *height);
    const std::optional<QRectF> viewBox = parseViewBox(root[u"viewBox"]);
    if (!viewBox)
        return std::nullopt;
    return viewBox->size() * (width ? *width / viewBox->width() : height ? *height / viewBox->height() : 1);
}

bool isUsable(QSizeF size) {
    return std::min(size.width(), size.height()) >= 1e-6 && std::max(size.width(), size.height()) <= 1e9;
}

/// These act on the picture from wherever they stand.
void warnOfWholeFile(const Tree& tree, Reading& reading) {
    if (tree.needsOtherFiles)
        reading.warn(Gap::OutsideFile);
    for (const Element& element : tree.elements) {
        if (element.name.startsWith(u"animate") || element.name == u"set")
            reading.warn(Gap::Animation);
        else if (element.name == u"script")
            reading.warn(Gap::Script);
    }
    for (const QStringView name : {u"background", u"background-color"}) {
        const QStringView value = tree.root()[name];
        if (parseColour(value).value_or(Colour()).isVisible())
            reading.warn(tr("The CSS background colour is not drawn. Put a rectangle behind the picture."));
    }
}

} // namespace

Result<Art> readPicture(const QByteArray& file) {
    Tree tree;
    if (const Status status = readTree(file, tree); !status)
        return status.error();
    Reading reading(tree);
    applyCss(tree, reading);
    reading.weigh();
    warnOfWholeFile(tree, reading);

    const Element& root = tree.root();
    Context context{reading};
    const std::optional<QSizeF> size = statedSize(root, context);
    const Diagnostic noSize{tr("The picture has no usable size. Give its page a width and a height."),
                            root.place()};
    if (size && !isUsable(*size))
        return noSize;
    QRectF page(QPointF(), size.value_or(defaultSize));
    const std::optional<QRectF> viewBox = parseViewBox(root[u"viewBox"]);
    context.viewport = viewBox.value_or(page).size();
    inherit(context.style, root, context.extent(Axis::Diagonal), reading);
    if (!context.transform(root, u"transform").isIdentity())
        reading.warn(tr("The transform of the whole page is ignored. Move it to a group."));

    Drawn drawn = root[u"display"] == u"none" ? Drawn() : drawViewport(root, page, context);
    context.toPicture = fitting(viewBox.value_or(page), page, root[u"preserveAspectRatio"]);
    drawn.box = context.toPicture.inverted().mapRect(drawn.box);
    Items items = withEffects(root, std::move(drawn), context);
    if (reading.refusal())
        return *reading.refusal();
    if (!size)
        page.setBottomRight(boundsOf(items).bottomRight());
    if (!isUsable(page.size()))
        return noSize;
    if (reading.warnings().isEmpty() && !boundsOf(items).intersects(page))
        reading.warn(Gap::Nothing);
    return Art{page.size(), clipped(std::move(items), page, {}), reading.warnings()};
}

} // namespace hexfolio::svg
