#pragma once

#include "model/base/progress.h"
#include "model/exporting/pdf/pdf_fonts.h"
#include "model/exporting/writers/surface_pictures.h"

#include <functional>

namespace hexfolio {

class Separation;

/// What all the content streams of one PDF have in common.
struct PdfShared {
    /// The plate that strokes go on, if it is not those of their colour.
    enum class Plate { Own, CutContour, All };

    PdfShared(QPDF& file, const Separation* inks, const Progress& watched);

    /// The object that `key` describes in full, made the first time that it is asked for.
    PdfObject once(const QByteArray& key, const std::function<PdfObject()>& make);
    /// The same, for syntax that refers to no other object.
    PdfObject once(const QByteArray& syntax);

    QPDF& pdf;
    PdfFonts fonts;
    /// Null for RGB.
    const Separation* press;
    const Progress& progress;
    SurfacePictures surfaces;
    /// This says what RGB means in every stream. It is null where colours are inks, or codes for a cutter.
    PdfObject rgbSpace = PdfObject::newNull();
    Plate plate = Plate::Own;
    /// Symbols and pictures. Holding them keeps their addresses their own from page to page.
    std::map<std::shared_ptr<const void>, PdfObject> objects;

private:
    std::map<QByteArray, PdfObject> m_described;
};

/// One content stream, of a page or a form, and the resources that it names.
class PdfContent {
public:
    using Spill = std::function<void(const QByteArray&)>;

    /// With `spill`, the stream is handed over in pieces as it grows, and data() is only the rest.
    explicit PdfContent(PdfShared& shared, Spill spill = {});

    void add(const Items& items);
    void add(const Items& items, size_t index);
    void addOperators(const QByteArray& operators) { m_data += operators; }
    /// Lists an indirect object under a category such as "/Font", and returns its name there.
    QByteArray nameOf(const std::string& category, const PdfObject& object);

    const QByteArray& data() const { return m_data; }
    const PdfObject& resources() const { return m_resources; }

    void operator()(const Figure& figure);
    void operator()(const Image& image);
    void operator()(const Text& text);
    void operator()(const Stamps& stamps);
    void operator()(const Group& group);
    void operator()(const Batch& batch) { add(batch.make()); }

private:
    PdfObject toForm(const QRectF& box, const QByteArray& moreKeys = {}) const;
    void setOpacity(double fill, double stroke);
    void setStrokeColour(Colour colour);
    void setFillColour(Colour colour, bool isLettering);
    void addGlyphs(const Text& text);
    void addOutlinesAndBlanks(const Text& text);
    void spillIfLong();
    void overprint();
    void fillWithSurface(const Figure& figure);
    void fillWithGradient(const QPainterPath& path, const Gradient& gradient);
    void addFlatFigure(const QPainterPath& path, Colour fill, const Stroke& stroke, bool isLettering);

    PdfShared& m_shared;
    Spill m_spill;
    QByteArray m_data;
    PdfObject m_resources = PdfObject::newDictionary();
    std::map<int, QByteArray> m_names;
};

} // namespace hexfolio
