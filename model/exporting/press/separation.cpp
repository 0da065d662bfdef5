#include "model/exporting/press/separation.h"

#include "model/base/files.h"
#include "model/base/translate.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QMutex>
#include <QStandardPaths>

#include <lcms2.h>

namespace hexfolio {
namespace {

using Profile = std::unique_ptr<void, decltype([](cmsHPROFILE profile) { cmsCloseProfile(profile); })>;

Profile openProfile(const QByteArray& bytes) {
    return Profile(cmsOpenProfileFromMem(bytes.constData(), cmsUInt32Number(bytes.size())));
}

/// From the header alone, so that looking through a folder reads little.
bool isForPress(const QByteArray& start) {
    return start.mid(12, 8) == "prtrCMYK";
}

QString nameOf(const Profile& profile, const QString& path) {
    std::array<wchar_t, 200> text{};
    cmsGetProfileInfo(profile.get(), cmsInfoDescription, "en", "US", text.data(),
                      sizeof(text) - sizeof(wchar_t));
    const QString name = QString::fromWCharArray(text.data()).simplified();
    return name.isEmpty() ? QFileInfo(path).completeBaseName() : name;
}

QStringList profileFolders() {
#if defined(Q_OS_WIN)
    return {qEnvironmentVariable("SystemRoot") + "/System32/spool/drivers/color"};
#elif defined(Q_OS_MACOS)
    return {QDir::homePath() + "/Library/ColorSync/Profiles", "/Library/ColorSync/Profiles",
            "/Library/Application Support/Adobe/Color/Profiles", "/System/Library/ColorSync/Profiles"};
#else
    QStringList folders{QDir::homePath() + "/.color/icc"};
    for (const QString& data : QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation))
        folders << data + "/icc" << data + "/color/icc";
    return folders;
#endif
}

/// What the three colours are multiplied by to come within the limit. Black carries the detail, so it stays.
double shareWithin(double limit, double colours, double key) {
    return colours + key > limit ? (limit - key) / colours : 1;
}

} // namespace

QList<InstalledProfile> installedProfiles() {
    QList<InstalledProfile> found;
    for (const QString& folder : profileFolders()) {
        QDirIterator paths(folder, {"*.icc", "*.icm"}, QDir::Files, QDirIterator::Subdirectories);
        while (paths.hasNext()) {
            QFile file(paths.next());
            if (!file.open(QIODevice::ReadOnly) || !isForPress(file.peek(20)))
                continue;
            if (const Profile profile = openProfile(file.readAll()))
                found.append({nameOf(profile, file.fileName()), file.fileName()});
        }
    }
    const auto rank = [](const InstalledProfile& profile) {
        const auto has = [&](const char* word) { return profile.name.contains(word, Qt::CaseInsensitive); };
        return std::tuple(!has("coated") || has("uncoated"), !has("swop") && !has("fogra"), profile.name,
                          profile.path);
    };
    std::sort(found.begin(), found.end(),
              [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
    return found;
}

Result<std::shared_ptr<const Separation>> Separation::load(const QString& path, double inkLimitPercent) {
    const QString chosen = path.isEmpty() ? installedProfiles().value(0).path : path;
    if (chosen.isEmpty())
        return Diagnostic{
            tr("CMYK needs the printer’s colour profile, and none is installed. Ask the shop for "
               "its .icc file, or get one free from eci.org, and choose it as the profile "
               "(--profile). If the shop takes RGB, choose that instead (--colours rgb).")};
    const auto bytes = readFile(chosen);
    if (!bytes)
        return bytes.error();

    // The preview asks again at every change, and making the transforms takes longer than a layout.
    static QMutex mutex;
    static std::weak_ptr<const Separation> latest;
    const QMutexLocker lock(&mutex);
    if (auto known = latest.lock();
        known && known->m_profile == *bytes && known->m_inkLimit == inkLimitPercent / 100)
        return known;

    const auto failure = [&](const QString& cause) {
        return Diagnostic{cause + ' ' + tr("Ask the shop for its CMYK .icc profile."),
                          QDir::toNativeSeparators(chosen)};
    };
    const Profile press = openProfile(*bytes);
    if (!press)
        return failure(tr("This is not an ICC colour profile."));
    if (!isForPress(*bytes))
        return failure(tr("This profile is not for a CMYK printer."));
    const Profile screen(cmsCreate_sRGBProfile());
    const std::shared_ptr<Separation> separation(new Separation);
    separation->m_name = nameOf(press, chosen);
    separation->m_profile = *bytes;
    separation->m_inkLimit = inkLimitPercent / 100;
    separation->m_toInks =
        cmsCreateTransform(screen.get(), TYPE_RGBA_8, press.get(), TYPE_CMYK_8, INTENT_RELATIVE_COLORIMETRIC,
                           cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE);
    // No compensation on the way back, so that the proof shows how dark the ink really gets.
    separation->m_toScreen = cmsCreateTransform(press.get(), TYPE_CMYK_8, screen.get(), TYPE_RGBA_8,
                                                INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_NOCACHE);
    if (!separation->m_toInks || !separation->m_toScreen)
        return failure(tr("This profile is damaged, or lacks its colour tables."));
    latest = separation;
    return std::shared_ptr<const Separation>(separation);
}

Separation::~Separation() {
    for (void* transform : {m_toInks, m_toScreen}) {
        if (transform)
            cmsDeleteTransform(transform);
    }
}

Inks Separation::unlimitedInksOf(Colour colour) const {
    const std::array<quint8, 4> light{quint8(colour.red()), quint8(colour.green()), quint8(colour.blue()),
                                      255};
    std::array<quint8, 4> inks{};
    cmsDoTransform(m_toInks, light.data(), inks.data(), 1);
    return {inks[0] / 255.0, inks[1] / 255.0, inks[2] / 255.0, inks[3] / 255.0};
}

Inks Separation::inksOf(Colour colour) const {
    const auto [cyan, magenta, yellow, key] = unlimitedInksOf(colour);
    const double share = shareWithin(m_inkLimit, cyan + magenta + yellow, key);
    return {cyan * share, magenta * share, yellow * share, key};
}

QByteArray Separation::samplesOf(const QImage& image) const {
    const QImage light = image.convertToFormat(QImage::Format_RGBA8888);
    const qsizetype rowBytes = qsizetype(light.width()) * 4;
    QByteArray samples(rowBytes * light.height(), Qt::Uninitialized);
    for (int row = 0; row < light.height(); ++row) {
        auto* inks = reinterpret_cast<quint8*>(samples.data()) + row * rowBytes;
        cmsDoTransform(m_toInks, light.constScanLine(row), inks, cmsUInt32Number(light.width()));
        for (quint8* pixel = inks; pixel < inks + rowBytes; pixel += 4) {
            const double share = shareWithin(m_inkLimit * 255, pixel[0] + pixel[1] + pixel[2], pixel[3]);
            for (int ink = 0; share < 1 && ink < 3; ++ink)
                pixel[ink] = quint8(pixel[ink] * share);
        }
    }
    return samples;
}

QImage Separation::proofOf(const QImage& image) const {
    QImage proof = image.convertToFormat(QImage::Format_RGBA8888);
    const QByteArray samples = samplesOf(proof);
    for (int row = 0; row < proof.height(); ++row)
        cmsDoTransform(m_toScreen, samples.constData() + qsizetype(row) * proof.width() * 4,
                       proof.scanLine(row), cmsUInt32Number(proof.width()));
    return proof;
}

bool isBlackInk(Colour colour) {
    const auto [least, most] = std::minmax({colour.red(), colour.green(), colour.blue()});
    return most <= 0x28 && most - least <= 0x0c;
}

} // namespace hexfolio
