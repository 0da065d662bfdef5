#pragma once

#include <QComboBox>

namespace hexfolio {

class ZoomView;

/// Shows the zoom, offers the usual ones, and takes any that is typed.
class ZoomBox : public QComboBox {
    Q_OBJECT

public:
    explicit ZoomBox(ZoomView& view);

private:
    void apply(const QString& text);
    void showZoom();

    ZoomView& m_view;
};

} // namespace hexfolio
