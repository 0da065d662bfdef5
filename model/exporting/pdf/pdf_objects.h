#pragma once

#include "model/base/typed_text.h"

#include <QRectF>

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFObjectHandle.hh>

// Short ways to make libqpdf's objects.

namespace hexfolio {

using PdfObject = QPDFObjectHandle;

/// Only for syntax that the program wrote; a user's text goes through pdfText().
inline PdfObject pdfParse(const QByteArray& syntax) {
    return PdfObject::parse(syntax.toStdString());
}

inline PdfObject pdfText(const QString& text) {
    return PdfObject::newUnicodeString(text.toStdString());
}

inline PdfObject pdfBox(const QRectF& box) {
    return pdfParse('[' + decimalText(box.left(), 5) + ' ' + decimalText(box.top(), 5) + ' ' +
                    decimalText(box.right(), 5) + ' ' + decimalText(box.bottom(), 5) + ']');
}

inline PdfObject pdfStream(QPDF& pdf, const QByteArray& data, const QByteArray& keys = {}) {
    PdfObject stream = PdfObject::newStream(&pdf, data.toStdString());
    for (const auto& [key, value] : pdfParse("<<" + keys + ">>").getDictAsMap())
        stream.getDict().replaceKey(key, value);
    return stream;
}

/// This is for a stream with /FlateDecode. Unlike qpdf's own compressing, it may run on any thread.
inline QByteArray deflated(const QByteArray& data) {
    constexpr int quickLevel = 3;
    // Qt puts the length before the zlib stream.
    const QByteArray packed = qCompress(data, quickLevel);
    if (packed.size() <= 4)
        throw std::bad_alloc();
    return packed.sliced(4);
}

/// UTF-16 as the hexadecimal digits of a PDF string.
inline QByteArray utf16Digits(const QString& text) {
    QByteArray digits;
    for (const QChar unit : text)
        digits += QByteArray::number(unit.unicode(), 16).rightJustified(4, '0');
    return digits;
}

} // namespace hexfolio
