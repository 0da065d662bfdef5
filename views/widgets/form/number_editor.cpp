#include "model/base/local_numbers.h"
#include "views/widgets/form/field_editor.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace hexfolio {
namespace {

/// A numeric field in the unit that it is shown in.
struct Quantity {
    double value = 0, least = 0, most = 0, step = 1;
    std::function<QString(double)> spell;
};

Quantity lengthQuantity(Length value, Length least, Length most, Unit unit) {
    // A line's width moves in finer steps than a margin.
    const double coarse = unit == Unit::Inch ? 0.125 : unit == Unit::Centimetre ? 0.1 : 1;
    const bool isFine = most.in(unit) < 25 * coarse;
    return {value.in(unit), least.in(unit), most.in(unit),
            isFine ? (unit == Unit::Inch ? 0.005 : coarse / 10) : coarse,
            [unit](double number) { return Length::of(number, unit).display(unit); }};
}

Quantity quantityOf(const Field& field, Unit unit) {
    if (const auto* length = std::get_if<LengthField>(&field.access))
        return lengthQuantity(*length->value * length->factor, length->least * length->factor,
                              length->most * length->factor, unit);
    if (const auto* share = std::get_if<ShareField>(&field.access)) {
        const Length percent = share->whole / 100;
        return lengthQuantity(percent * *share->percent, percent * share->least, percent * share->most, unit);
    }
    if (const auto* number = std::get_if<NumberField>(&field.access)) {
        return {*number->value, number->least, number->most, 5,
                [suffix = number->suffix](double value) { return localNumber(value, 3) + suffix; }};
    }
    const auto& whole = std::get<WholeField>(field.access);
    return {double(*whole.value), double(whole.least), double(whole.most), 1,
            [](double value) { return localNumber(value); }};
}

/// Takes any text, so that "1 1/4in" can be typed; the field decides what it means.
class NumberBox : public QAbstractSpinBox {
public:
    explicit NumberBox(const EditorLink& link) : m_link(link) {
        yieldToWindow(this);
        connect(lineEdit(), &QLineEdit::textEdited, this, link.change);
        connect(this, &QAbstractSpinBox::editingFinished, this, link.finish);
    }

    void showQuantity(const Quantity& quantity, bool keepsText = false) {
        // While it is being stepped, the value that comes back has been rounded and may fall short of a step.
        if (m_isStepping)
            return;
        m_quantity = quantity;
        if (const QString text = quantity.spell(quantity.value); !keepsText && text != lineEdit()->text())
            lineEdit()->setText(text);
    }

    QSize sizeHint() const override { return {68, QAbstractSpinBox::sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void stepBy(int steps) override {
        const double inSteps = m_quantity.value / m_quantity.step;
        const double from = steps > 0 ? std::floor(inSteps + 1e-6) : std::ceil(inSteps - 1e-6);
        m_quantity.value = std::clamp((from + steps) * m_quantity.step, m_quantity.least, m_quantity.most);
        showQuantity(m_quantity);
        const QScopedValueRollback stepping(m_isStepping, true);
        m_link.change(lineEdit()->text());
    }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape && lineEdit()->isModified())
            return m_link.abandon();
        // Enter confirms what was typed, and should not also press a dialog's button.
        const bool confirms =
            (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && lineEdit()->isModified();
        QAbstractSpinBox::keyPressEvent(event);
        if (confirms) {
            lineEdit()->setModified(false);
            event->accept();
        }
    }

private:
    EditorLink m_link;
    Quantity m_quantity;
    bool m_isStepping = false;
};

} // namespace

FieldEditor numberEditor(const EditorLink& link) {
    auto* box = new NumberBox(link);
    return {box, [box](const Field& field, const FieldContext& context) {
                box->showQuantity(quantityOf(field, context.unit), context.isTyping);
            }};
}

} // namespace hexfolio
