#pragma once

#include <QString>

#include <optional>

namespace hexfolio {

/// An annotation judges a move or a position, and has the number that PGN gives it.
enum class Annotation : quint8 { Good = 1, Poor, Brilliant, Blunder, Interesting, Dubious };

inline bool judgesMove(Annotation annotation) {
    return annotation >= Annotation::Good && annotation <= Annotation::Dubious;
}

/// This is "!?" or "±", or else "$142" for an annotation that has no sign.
QString signOf(Annotation annotation);

struct TypedAnnotation {
    Annotation annotation;
    qsizetype length;
};
/// This reads the sign or the "$16" that the text begins with.
std::optional<TypedAnnotation> annotationAtStartOf(QStringView text);

} // namespace hexfolio
