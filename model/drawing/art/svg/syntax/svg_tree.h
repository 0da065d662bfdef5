#pragma once

#include "model/base/result.h"

#include <QByteArray>
#include <QHash>

#include <deque>
#include <map>
#include <vector>

namespace hexfolio::svg {

struct Element {
    /// Empty where there is no such attribute.
    QStringView operator[](QStringView attribute) const;
    bool has(QStringView attribute) const { return attributes.contains(attribute); }
    bool isCharacters() const { return name.isEmpty(); }
    QString place() const;

    QString name;
    /// Style sheets write their properties here too. `xlink:href` is `href`.
    std::map<QString, QString, std::less<>> attributes;
    QString characters;
    const Element* parent = nullptr;
    std::vector<const Element*> children;
    qint64 line = 0;
};

/// The SVG elements of a file, without what editors add in namespaces of their own.
struct Tree {
    const Element& root() const { return elements.front(); }
    /// The element that "#id" or "url(#id)" names.
    const Element* find(QStringView reference) const;

    /// In the file's order.
    std::deque<Element> elements;
    QHash<QString, const Element*> byId;
    /// It names a style sheet or an entity in another file.
    bool needsOtherFiles = false;
};

/// Elements in a file, and again the drawing that references to them may add.
constexpr qint64 mostElements = 1'000'000;

/// Fills an empty tree. Unlike QDom, this stops at a limit before building what lies beyond it.
Status readTree(const QByteArray& file, Tree& tree);

} // namespace hexfolio::svg
