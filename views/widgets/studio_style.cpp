#include "views/widgets/studio_style.h"

#include "views/widgets/appearance.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace hexfolio {
namespace {

constexpr int controlHeight = 28;

/// A cell of a row of several runs back over its neighbour, so that the row has only four round corners.
QRect partOfRow(const QStyleOption* option) {
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    const auto place = item ? item->viewItemPosition : QStyleOptionViewItem::Invalid;
    const bool followsOne = place == QStyleOptionViewItem::Middle || place == QStyleOptionViewItem::End;
    return option->rect.adjusted(followsOne ? -8 : 0, 0, 0, 0);
}

bool has(const QStyleOption* option, QStyle::StateFlag flag) {
    return option->state.testFlag(flag);
}

QColor borderFor(const QStyleOption* option) {
    if (has(option, QStyle::State_HasFocus))
        return option->palette.color(QPalette::Highlight);
    return option->palette.color(has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled)
                                     ? QPalette::Dark
                                     : borderRole);
}

void drawField(const QStyleOption* option, QPainter* painter) {
    drawPanel(*painter, option->rect, option->palette.color(QPalette::Base), borderFor(option));
}

void drawStrokes(QPainter* painter, const QPolygonF& points, const QColor& lineColour, double width) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(lineColour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

/// `drop` is positive for one that points down.
void drawChevron(QPainter* painter, QPointF centre, double drop, const QColor& lineColour) {
    const double reach = std::abs(drop) * 2;
    drawStrokes(painter,
                QPolygonF({centre + QPointF(-reach, -drop), centre + QPointF(0, drop),
                           centre + QPointF(reach, -drop)}),
                lineColour, 1.4);
}

bool isFilled(const QStyleOption* option, const QWidget* widget) {
    const ButtonLook look = lookOf(widget);
    return has(option, QStyle::State_Enabled) &&
           (look == ButtonLook::Primary || (look == ButtonLook::Tool && has(option, QStyle::State_On)));
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget) {
    const QPalette& palette = option->palette;
    const bool isOn = has(option, QStyle::State_On);
    const bool isTouched = has(option, QStyle::State_Enabled) &&
                           (has(option, QStyle::State_MouseOver) || has(option, QStyle::State_Sunken));
    const bool showsFocus =
        has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
    QColor fill = isTouched || isOn ? palette.color(chosenRole) : QColor(Qt::transparent);
    QColor border = Qt::transparent;
    if (isFilled(option, widget)) {
        fill = palette.color(QPalette::Highlight).lighter(isTouched ? 108 : 100);
    } else if (lookOf(widget) == ButtonLook::Ordinary || lookOf(widget) == ButtonLook::Primary) {
        fill = isTouched || isOn ? fill : palette.color(QPalette::Button);
        border = palette.color(isOn ? QPalette::Highlight : borderRole);
    }
    drawPanel(*painter, option->rect, fill, showsFocus ? palette.color(QPalette::Link) : border);
}

void drawCheckBox(const QStyleOption* option, QPainter* painter) {
    const bool isOn = has(option, QStyle::State_On);
    const QPalette& palette = option->palette;
    drawPanel(*painter, option->rect, palette.color(isOn ? QPalette::Highlight : QPalette::Base),
              palette.color(has(option, QStyle::State_HasFocus) ? QPalette::Link
                            : isOn                              ? QPalette::Highlight
                                                                : QPalette::Dark),
              4);
    const QPointF centre = QRectF(option->rect).center();
    if (isOn)
        drawStrokes(
            painter,
            QPolygonF({centre + QPointF(-3.5, 0.3), centre + QPointF(-1, 2.8), centre + QPointF(3.7, -2.8)}),
            palette.color(QPalette::HighlightedText), 1.8);
}

} // namespace

void drawPanel(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border,
               double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(border.alpha() == 0 ? fill : border);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void StudioStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Qt does not tell a button that the pointer left while its menu was open, so it would stay lit.
    if (auto* button = qobject_cast<QPushButton*>(widget); button && button->menu())
        connect(button->menu(), &QMenu::aboutToHide, button, [button] {
            button->setAttribute(Qt::WA_UnderMouse, false);
            button->update();
        });
}

void StudioStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return drawButton(option, painter, widget);
    case PE_IndicatorCheckBox:
        return drawCheckBox(option, painter);
    case PE_PanelLineEdit:
        // One with no frame is inside a spin box or combo box, which has drawn the field already.
        if (frame && frame->lineWidth > 0)
            drawField(option, painter);
        return;
    case PE_Frame:
        return drawField(option, painter);
    case PE_PanelMenu:
        painter->fillRect(option->rect, option->palette.button());
        return drawPanel(*painter, option->rect, Qt::transparent, option->palette.color(QPalette::Dark), 0);
    case PE_FrameMenu:
    case PE_FrameFocusRect:
    case PE_FrameLineEdit:
    case PE_FrameStatusBarItem:
    case PE_PanelItemViewRow:
        return;
    case PE_PanelItemViewItem:
        if (has(option, State_Selected) || has(option, State_MouseOver))
            drawPanel(*painter, partOfRow(option),
                      option->palette.color(has(option, State_Selected) ? chosenRole : QPalette::Button),
                      Qt::transparent, 5);
        return;
    case PE_IndicatorArrowDown:
        return drawChevron(painter, QRectF(option->rect).center(), 1.75, option->palette.color(mutedRole));
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void StudioStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button && element == CE_PushButtonLabel) {
        QStyleOptionButton label = *button;
        if (isFilled(option, widget))
            label.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        else if (lookOf(widget) == ButtonLook::Tab && !has(option, State_On))
            label.palette.setColor(QPalette::ButtonText, option->palette.color(mutedRole));
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
        item && element == CE_ItemViewItem) {
        // The selection is a soft panel: text keeps its colour, and icons are not tinted.
        drawPrimitive(PE_PanelItemViewItem, option, painter, widget);
        QStyleOptionViewItem plain = *item;
        plain.state &= ~(State_Selected | State_MouseOver);
        plain.rect.adjust(4, item->decorationPosition == QStyleOptionViewItem::Top ? 5 : 0, -4, 0);
        return QProxyStyle::drawControl(element, &plain, painter, widget);
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        item && element == CE_MenuBarItem) {
        painter->fillRect(option->rect, option->palette.window());
        if (has(option, State_Selected))
            drawPanel(*painter, option->rect, option->palette.color(chosenRole), Qt::transparent, 4);
        return drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette,
                            true, item->text, QPalette::WindowText);
    }
    if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        item && element == CE_MenuItem && item->menuItemType == QStyleOptionMenuItem::Separator)
        return painter->fillRect(option->rect.left() + 8, option->rect.center().y(),
                                 option->rect.width() - 16, 1, option->palette.color(borderRole));
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        box && element == CE_ComboBoxLabel) {
        QStyleOptionComboBox label = *box;
        const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() - 2 -
                         (box->currentIcon.isNull() ? 0 : box->iconSize.width() + 4);
        label.currentText = option->fontMetrics.elidedText(box->currentText, Qt::ElideRight, room);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    if (element == CE_MenuBarEmptyArea)
        return painter->fillRect(option->rect, option->palette.window());
    QProxyStyle::drawControl(element, option, painter, widget);
}

void StudioStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const {
    const auto centreOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget)).center();
    };
    const auto lineColourOf = [&](SubControl part) {
        return option->palette.color(option->activeSubControls == part ? QPalette::Text : mutedRole);
    };
    switch (control) {
    case CC_ComboBox:
        drawField(option, painter);
        return drawChevron(painter, centreOf(SC_ComboBoxArrow), 1.75, lineColourOf(SC_ComboBoxArrow));
    case CC_SpinBox:
        drawField(option, painter);
        drawChevron(painter, centreOf(SC_SpinBoxUp) + QPointF(-1, 1), -1.4, lineColourOf(SC_SpinBoxUp));
        return drawChevron(painter, centreOf(SC_SpinBoxDown) + QPointF(-1, -1), 1.4,
                           lineColourOf(SC_SpinBoxDown));
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.window());
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar && bar->minimum == bar->maximum)
            return;
        return drawPanel(*painter,
                         subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                         option->palette.color(has(option, State_MouseOver) ? mutedRole : QPalette::Dark),
                         Qt::transparent, 3);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize StudioStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                    const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 24, std::max(contents.height() + 8, controlHeight + 2)};
    case CT_ToolButton:
        return size.expandedTo({controlHeight, controlHeight});
    case CT_SpinBox:
        return {size.width() + 6, std::max(option->fontMetrics.height() + 8, controlHeight)};
    case CT_ComboBox:
    case CT_LineEdit:
        return {size.width() + 6, std::max(size.height(), controlHeight)};
    case CT_ItemViewItem:
        return {
            size.width() + 8,
            std::max(size.height() + (item && item->decorationPosition == QStyleOptionViewItem::Top ? 10 : 2),
                     26)};
    case CT_MenuItem:
        return size + QSize(16, size.height() > 14 ? 4 : 5);
    default:
        return size;
    }
}

QRect StudioStyle::subElementRect(SubElement element, const QStyleOption* option,
                                  const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(5, 0, -5, 0)
                                                                           : rect;
}

QRect StudioStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(4, 0, 0, 0) : rect;
}

int StudioStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return 16;
    case PM_CheckBoxLabelSpacing:
        return 8;
    case PM_DefaultFrameWidth:
        // Keeps a scrolling view's square viewport off the rounded corners.
        return qobject_cast<const QAbstractScrollArea*>(widget) ? 3 : 1;
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuVMargin:
        return 3;
    case PM_MenuBarHMargin:
        return 6;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon StudioStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                                const QWidget* widget) const {
    // Every menu bar asks for this one, and Qt's own would load all the image plug-ins at start-up.
    return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("chevron-right")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

int StudioStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace hexfolio
