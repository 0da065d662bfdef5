#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace hexfolio {

/// A message over the top of its parent, which stops nothing: what an edit dropped, or why it was refused.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Done, Warning };

    explicit NoticeBar(QWidget* parent);

    /// Good news goes by itself; a warning stays until it is replaced, or the next click in the window.
    void post(const QString& text, Tone tone, const QString& offer = {}, std::function<void()> accept = {});
    /// Adds a button to the notice that was just posted, ahead of its offer.
    void offerRepair(const QString& label, std::function<void()> repair);
    /// For tests. Empty while it is hidden.
    QString text() const;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
    QPushButton* m_offer;
    QPushButton* m_repairButton;
    std::function<void()> m_accept;
    std::function<void()> m_repair;
    Tone m_tone = Tone::Done;
    QTimer m_timeout;
};

} // namespace hexfolio
