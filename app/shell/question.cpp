#include "app/shell/question.h"

#include "views/widgets/appearance.h"

#include <QMessageBox>
#include <QPushButton>

namespace hexfolio {

qsizetype ask(QWidget& window, const QString& title, const QString& text, const QStringList& answers) {
    QMessageBox box(&window);
    box.setWindowTitle(title);
    // Qt gives a message box's second paragraph no switch for plain text, so there is only one.
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, buttons.isEmpty()                     ? QMessageBox::AcceptRole
                                         : buttons.size() + 1 < answers.size() ? QMessageBox::DestructiveRole
                                                                               : QMessageBox::RejectRole);
    }
    box.setDefaultButton(static_cast<QPushButton*>(buttons.first()));
    box.setEscapeButton(buttons.last());
    setLook(buttons.first(), ButtonLook::Primary);
    box.exec();
    return buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton()) : answers.size() - 1;
}

} // namespace hexfolio
