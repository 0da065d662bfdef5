#include "model/drawing/art/cmyk_jpeg.h"

#include <lcms2.h>
#include <qpdf/Pl_DCT.hh>

// Qt turns inks into RGB by a rule of thumb as it decodes. The decoder in qpdf gives the inks themselves.

namespace hexfolio {
namespace {

/// This takes inks, and fills an image with their colours row by row.
class InkRows : public Pipeline {
public:
    InkRows(QImage& image, cmsHTRANSFORM transform)
        : Pipeline("inks", nullptr), m_image(image), m_transform(transform) {}

    bool isComplete() const { return m_row == m_image.height(); }

    void write(const unsigned char* data, size_t length) override {
        const qsizetype rowBytes = qsizetype(m_image.width()) * 4;
        m_inks.append(reinterpret_cast<const char*>(data), qsizetype(length));
        for (; m_inks.size() >= rowBytes && !isComplete(); m_inks.remove(0, rowBytes))
            cmsDoTransform(m_transform, m_inks.constData(), m_image.scanLine(m_row++),
                           cmsUInt32Number(m_image.width()));
    }
    void finish() override {}

private:
    QImage& m_image;
    cmsHTRANSFORM m_transform;
    QByteArray m_inks;
    int m_row = 0;
};

} // namespace

QImage decodeCmykJpeg(const QByteArray& file, const BitmapHeader& header) {
    using OwnedProfile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const OwnedProfile own(
        cmsOpenProfileFromMem(header.profile.constData(), cmsUInt32Number(header.profile.size())),
        cmsCloseProfile);
    const OwnedProfile screen(cmsCreate_sRGBProfile(), cmsCloseProfile);
    if (!own || !screen)
        return {};
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
        cmsCreateTransform(own.get(), header.isAdobe ? TYPE_CMYK_8_REV : TYPE_CMYK_8, screen.get(),
                           TYPE_RGBA_8, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION),
        cmsDeleteTransform);
    QImage image(int(header.width), int(header.height), QImage::Format_RGBX8888);
    if (!transform || image.isNull())
        return {};
    image.fill(Qt::white);
    InkRows rows(image, transform.get());
    try {
        Pl_DCT decoder("picture", &rows);
        decoder.write(reinterpret_cast<const unsigned char*>(file.constData()), size_t(file.size()));
        decoder.finish();
    } catch (const std::runtime_error&) {
        return {};
    }
    return rows.isComplete() ? std::move(image).convertToFormat(QImage::Format_RGB32) : QImage();
}

} // namespace hexfolio
