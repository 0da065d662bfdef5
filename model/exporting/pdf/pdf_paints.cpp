#include "model/exporting/pdf/pdf_paints.h"

#include "model/drawing/art/bitmap_header.h"
#include "model/exporting/press/separation.h"

#include <lcms2.h>
#include <qpdf/Pipeline.hh>
#include <qpdf/Pl_DCT.hh>
#include <qpdf/Pl_String.hh>

namespace hexfolio {
namespace {

QByteArray samplesOf(const QImage& image) {
    const qsizetype rowBytes = qsizetype(image.width()) * image.depth() / 8;
    QByteArray samples;
    samples.reserve(rowBytes * image.height());
    for (int row = 0; row < image.height(); ++row)
        samples.append(reinterpret_cast<const char*>(image.constScanLine(row)), rowBytes);
    return samples;
}

/// This takes rows in straight alpha, since translucent pixels would otherwise darken.
using Sampler = std::function<QByteArray(const QImage& rows)>;

Sampler samplerAs(QImage::Format format) {
    return [format](const QImage& rows) { return samplesOf(rows.convertToFormat(format)); };
}

/// A picture that has only greys, such as a scan of text, prints in black ink alone.
QByteArray blackSamplesOf(const QImage& rows) {
    QByteArray samples(qsizetype(rows.width()) * rows.height() * 4, 0);
    char* inks = samples.data();
    for (int y = 0; y < rows.height(); ++y) {
        const auto* pixels = reinterpret_cast<const QRgb*>(rows.constScanLine(y));
        for (int x = 0; x < rows.width(); ++x, inks += 4)
            inks[3] = char(255 - qGreen(pixels[x]));
    }
    return samples;
}

PdfObject sampledStream(QPDF& pdf, const QByteArray& keys, const std::shared_ptr<const Bitmap>& bitmap,
                        const Sampler& sample, const Progress& progress) {
    const auto provide = [bitmap, sample, &progress](Pipeline* out) {
        const QImage& pixels = bitmap->pixels;
        const int step = std::max(1, 250'000 / pixels.width());
        for (int top = 0; top < pixels.height() && !progress.isCancelled(); top += step) {
            const QImage rows = pixels.copy(0, top, pixels.width(), std::min(step, pixels.height() - top))
                                    .convertToFormat(QImage::Format_ARGB32);
            QByteArray samples = sample(rows);
            if (samples.isEmpty())
                throw std::bad_alloc();
            out->write(reinterpret_cast<unsigned char*>(samples.data()), size_t(samples.size()));
        }
        out->finish();
    };
    PdfObject stream = pdfStream(pdf, {}, keys);
    stream.replaceStreamData(std::function<void(Pipeline*)>(provide), PdfObject::newNull(),
                             PdfObject::newNull());
    return stream;
}

/// A straight run of RGB is a curve in inks, so it is followed in short steps.
QList<GradientStop> subdivided(const QList<GradientStop>& stops) {
    const int steps = int(std::clamp<qsizetype>(64 / stops.size(), 1, 12));
    QList<GradientStop> fine{stops.first()};
    for (qsizetype i = 1; i < stops.size(); ++i) {
        const GradientStop& from = stops[i - 1];
        for (int step = 1; step < steps; ++step) {
            const double share = double(step) / steps;
            fine.append({std::lerp(from.position, stops[i].position, share),
                         from.colour.mixedWith(stops[i].colour, share)});
        }
        fine << stops[i];
    }
    return fine;
}

} // namespace

QByteArray colourSpaceOf(const Separation* press) {
    return press ? "/DeviceCMYK" : "/DeviceRGB";
}

QByteArray colourText(Colour colour, const Separation* press) {
    if (press) {
        QByteArrayList inks;
        // Rounded down, so that the total stays within the limit.
        for (const double ink : press->inksOf(colour))
            inks << decimalText(std::floor(ink * 1e3) / 1e3, 3);
        return inks.join(' ');
    }
    // Rounded up, so that a reader that truncates gets the same 8 bits back.
    QByteArray text;
    text.reserve(32);
    for (const int channel : {colour.red(), colour.green(), colour.blue()})
        appendDecimal(text.isEmpty() ? text : text.append(' '), std::ceil(channel * 1e5 / 255) / 1e5, 5);
    return text;
}

QByteArray shadingSyntax(const Gradient& gradient, Channel channel, const Separation* press) {
    const auto valueOf = [=](const GradientStop& stop) {
        return '[' +
               (channel == Channel::Colour ? colourText(stop.colour, press)
                                           : decimalText(stop.colour.opacity(), 4)) +
               ']';
    };
    QList<GradientStop> stops =
        press && channel == Channel::Colour ? subdivided(gradient.stops) : gradient.stops;
    stops.prepend({0, stops.first().colour});
    stops.append({1, stops.last().colour});
    QByteArray functions, bounds, encode;
    for (qsizetype i = 0; i + 1 < stops.size(); ++i) {
        if (stops[i + 1].position - stops[i].position < 1e-5)
            continue;
        if (!functions.isEmpty())
            bounds += decimalText(stops[i].position, 6) + ' ';
        functions += "<< /FunctionType 2 /Domain [0 1] /N 1 /C0 " + valueOf(stops[i]) + " /C1 " +
                     valueOf(stops[i + 1]) + " >>";
        encode += "0 1 ";
    }
    const auto point = [](QPointF at) { return decimalText(at.x(), 7) + ' ' + decimalText(at.y(), 7) + ' '; };
    const QByteArray geometry = gradient.kind == Gradient::Kind::Linear
                                    ? "2 /Coords [" + point(gradient.from) + point(gradient.to)
                                    : "3 /Coords [" + point(gradient.from) + "0 " + point(gradient.to) +
                                          decimalText(gradient.radius, 7);
    return "<< /ShadingType " + geometry + "] /Extend [true true] /ColorSpace " +
           (channel == Channel::Colour ? colourSpaceOf(press) : QByteArray("/DeviceGray")) +
           " /Function << /FunctionType 3 /Domain [0 1] /Functions [" + functions + "] /Bounds [" + bounds +
           "] /Encode [" + encode + "] >> >>";
}

QByteArray imageKeys(QSize size) {
    return "/Type /XObject /Subtype /Image /BitsPerComponent 8 /Width " + QByteArray::number(size.width()) +
           " /Height " + QByteArray::number(size.height()) + " /ColorSpace ";
}

QByteArray inkJpegOf(const QImage& image, const Separation& press) {
    std::string jpeg;
    Pl_String collector("picture", nullptr, jpeg);
    Pl_DCT encoder("picture", &collector, JDIMENSION(image.width()), JDIMENSION(image.height()), 4, JCS_CMYK);
    const QByteArray samples = press.samplesOf(image);
    encoder.write(reinterpret_cast<const unsigned char*>(samples.constData()), size_t(samples.size()));
    encoder.finish();
    return QByteArray::fromStdString(jpeg);
}

PdfObject pdfImage(QPDF& pdf, const std::shared_ptr<const Bitmap>& bitmap, const Separation* press,
                   const Progress& progress) {
    const QImage& pixels = bitmap->pixels;
    const QByteArray keys = imageKeys(pixels.size());
    // From the header, since a colour JPEG may well decode to nothing but greys.
    const int components = readJpegHeader(bitmap->jpeg).value_or(BitmapHeader()).channels;
    if (!press && (components == 1 || components == 3))
        return pdfStream(pdf, bitmap->jpeg,
                         keys + (components == 1 ? "/DeviceGray" : "/DeviceRGB") + " /Filter /DCTDecode");
    Sampler sample = samplerAs(QImage::Format_RGB888);
    if (press && pixels.allGray())
        sample = blackSamplesOf;
    else if (press)
        sample = [press](const QImage& rows) { return press->samplesOf(rows); };
    PdfObject image = sampledStream(pdf, keys + colourSpaceOf(press), bitmap, sample, progress);
    if (pixels.hasAlphaChannel())
        image.getDict().replaceKey("/SMask", sampledStream(pdf, keys + "/DeviceGray", bitmap,
                                                           samplerAs(QImage::Format_Alpha8), progress));
    return image;
}

PdfObject srgbSpace(QPDF& pdf) {
    const std::unique_ptr<void, decltype(&cmsCloseProfile)> profile(cmsCreate_sRGBProfile(), cmsCloseProfile);
    cmsUInt32Number size = 0;
    if (!profile || !cmsSaveProfileToMem(profile.get(), nullptr, &size))
        throw std::bad_alloc();
    // PDF 1.6 knows no later version of profile.
    cmsSetProfileVersion(profile.get(), 4.0);
    QByteArray bytes(size, 0);
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    // The header holds the time of making, which would make every export differ.
    bytes.replace(24, 12, QByteArray::fromHex("07d0 0001 0001 0000 0000 0000"));
    return pdf.makeIndirectObject(PdfObject::newArray(
        std::vector{PdfObject::newName("/ICCBased"), pdfStream(pdf, bytes, "/N 3 /Alternate /DeviceRGB")}));
}

} // namespace hexfolio
