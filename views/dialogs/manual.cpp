#include "views/dialogs/manual.h"

#include "views/panels/panel_parts.h"
#include "views/widgets/appearance.h"
#include "views/widgets/layouts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextBrowser>
#include <QTextTable>

namespace hexfolio {
namespace {

/// Markdown comes with no styling, and takes no style sheet.
void typeset(QTextDocument& page, const QPalette& palette) {
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(palette.brush(borderRole));
            format.setCellSpacing(0);
            format.setCellPadding(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.nonBreakableLines()) {
            format.setNonBreakableLines(false);
            cursor.setBlockFormat(format);
        }
        if (cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage))
            continue;
        format.setTopMargin(format.headingLevel() > 1 ? 22 : 4);
        format.setBottomMargin(8);
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            format.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
        cursor.setBlockFormat(format);
    }
}

/// Shows pictures no wider than the page, and smoothly.
class Pages : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widest = 770;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        if (image.width() > widest * devicePixelRatioF())
            image = image.scaledToWidth(int(widest * devicePixelRatioF()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(std::max(1.0, double(image.width()) / widest));
        return image;
    }
};

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), m_pages(new Pages) {
    setWindowTitle(tr("Hexfolio Manual"));
    QTextBrowser* pages = m_pages;
    pages->setAccessibleName(windowTitle());
    pages->document()->setDocumentMargin(18);
    connect(pages, &QTextBrowser::sourceChanged, pages,
            [pages] { typeset(*pages->document(), pages->palette()); });
    pages->setSource(QUrl("qrc:/docs/README.md"));
    QPushButton* back = commandButton(tr("Back"), [pages] { pages->backward(); });
    back->setEnabled(false);
    connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QWidget* buttons = rowOf({back, commandButton(tr("Contents"), [pages] { pages->home(); })});
    static_cast<QBoxLayout*>(buttons->layout())->addStretch();
    stackIn(this, {buttons, pages})->setContentsMargins(12, 12, 12, 12);
    resize(860, 660);
}

void Manual::showPage(const QString& page) {
    m_pages->setSource(QUrl("qrc:/docs/" + page));
    show();
}

} // namespace hexfolio
