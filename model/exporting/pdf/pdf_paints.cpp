#include "model/exporting/pdf/pdf_paints.h"

#include "model/drawing/art/bitmap_header.h"
#include "model/exporting/press/separation.h"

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
    const auto share = [](int channel) { return decimalText(std::ceil(channel * 1e5 / 255) / 1e5, 5); };
    return share(colour.red()) + ' ' + share(colour.green()) + ' ' + share(colour.blue());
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

PdfObject pdfImage(QPDF& pdf, const Bitmap& bitmap, const Separation* press) {
    const QImage& pixels = bitmap.pixels;
    const QByteArray keys = "/Type /XObject /Subtype /Image /BitsPerComponent 8 /Width " +
                            QByteArray::number(pixels.width()) + " /Height " +
                            QByteArray::number(pixels.height()) + " /ColorSpace ";
    // From the header, since a colour JPEG may well decode to nothing but greys.
    const int components = readJpegHeader(bitmap.jpeg).value_or(BitmapHeader()).channels;
    if (!press && (components == 1 || components == 3))
        return pdfStream(pdf, bitmap.jpeg,
                         keys + (components == 1 ? "/DeviceGray" : "/DeviceRGB") + " /Filter /DCTDecode");
    // Through straight alpha, or translucent pixels would darken.
    const QImage straight = pixels.convertToFormat(QImage::Format_ARGB32);
    PdfObject image = pdfStream(
        pdf, press ? press->samplesOf(straight) : samplesOf(straight.convertToFormat(QImage::Format_RGB888)),
        keys + colourSpaceOf(press));
    if (pixels.hasAlphaChannel())
        image.getDict().replaceKey(
            "/SMask",
            pdfStream(pdf, samplesOf(straight.convertToFormat(QImage::Format_Alpha8)), keys + "/DeviceGray"));
    return image;
}

} // namespace hexfolio
