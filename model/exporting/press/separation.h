#pragma once

#include "model/base/colour.h"

#include <QByteArray>
#include <QImage>
#include <QList>

#include <array>
#include <memory>

namespace hexfolio {

/// Cyan, magenta, yellow and black, each from 0 to 1.
using Inks = std::array<double, 4>;

/// Turns sRGB into the inks of one press, through Little CMS. Any thread may use it.
class Separation {
public:
    /// With an empty path, the first of installedProfiles().
    static Result<std::shared_ptr<const Separation>> load(const QString& path, double inkLimitPercent);
    ~Separation();
    Separation(const Separation&) = delete;
    Separation& operator=(const Separation&) = delete;

    /// The printing condition, as the profile describes it.
    const QString& name() const { return m_name; }
    const QByteArray& profile() const { return m_profile; }

    /// As the profile gives them, which may be more than the limit.
    Inks unlimitedInksOf(Colour colour) const;
    Inks inksOf(Colour colour) const;
    /// Four bytes a pixel, row after row. Opacity is ignored.
    QByteArray samplesOf(const QImage& image) const;
    /// The picture as it will print, as nearly as a screen can show. Opacity is kept.
    QImage proofOf(const QImage& image) const;

private:
    Separation() = default;

    QString m_name;
    QByteArray m_profile;
    double m_inkLimit = 4;
    /// Little CMS's transforms.
    void* m_toInks = nullptr;
    void* m_toScreen = nullptr;
};

/// Whether it is meant as black. Such text and lines print in black ink alone, since four inks that are
/// a hair out of register would blur them.
bool isBlackInk(Colour colour);
/// An area of this colour prints in black ink alone too.
inline bool isPureBlack(Colour colour) {
    return colour.withOpacity(1) == black;
}

struct InstalledProfile {
    QString name;
    QString path;
};

/// The CMYK printer profiles in the system's folders, those for coated paper first. It reads the disk.
QList<InstalledProfile> installedProfiles();

} // namespace hexfolio
