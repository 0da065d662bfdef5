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
    std::function<void()> m_accept;
    Tone m_tone = Tone::Done;
    QTimer m_timeout;
};

} // namespace hexfolio
