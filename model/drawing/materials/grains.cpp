#include "model/drawing/materials/grains.h"

// Each grain says how dark a point is, from −1 to 1 about its plain colour. What changes slowly is worked out
// every few pixels, as `Broad`, and the rest at each one.

namespace hexfolio {
namespace {

constexpr int latticeSide = 256;

/// Coordinates are made positive before they get here, so that truncation rounds down.
class Noise {
public:
    Noise() {
        for (quint32 index = 0; index < m_values.size(); ++index)
            m_values[index] = qint8(
                scrambled(index % (latticeSide + 1) % latticeSide, index / (latticeSide + 1) % latticeSide) >>
                24);
    }

    /// This is smooth, lies between −1 and 1, and changes over about one unit.
    float operator()(float x, float y) const {
        const int column = int(x), row = int(y);
        const float across = eased(x - float(column)), down = eased(y - float(row));
        const qint8* corner = &m_values[size_t(row & (latticeSide - 1)) * (latticeSide + 1) +
                                        size_t(column & (latticeSide - 1))];
        const float top = float(corner[0]) + float(corner[1] - corner[0]) * across;
        const float bottom = float(corner[latticeSide + 1]) +
                             float(corner[latticeSide + 2] - corner[latticeSide + 1]) * across;
        return (top + (bottom - top) * down) / 128;
    }
    float at(int index) const { return float(m_values[size_t(index & 0xffff)]) / 128; }

    /// Each octave is turned, which hides the lattice.
    float clouds(float x, float y, int octaves) const {
        float sum = 0, weight = 1;
        for (int octave = 0; octave < octaves; ++octave, weight *= 0.55F) {
            sum += weight * (*this)(x, y);
            std::tie(x, y) = std::pair(1.7F * x + 1.1F * y + 31, 1.7F * y - 1.1F * x + 4096);
            x = std::abs(x);
            y = std::abs(y);
        }
        return sum;
    }

private:
    static float eased(float share) { return share * share * (3 - 2 * share); }

    std::array<qint8, size_t(latticeSide + 1) * (latticeSide + 1)> m_values{};
};

const Noise& sharedNoise() {
    static const Noise noise;
    return noise;
}

struct Broad {
    float phase = 0, tone = 0, drift = 0;
};

/// This is how much shows of a detail of that size.
float shareShown(float size, float pixel) {
    return std::clamp(1.35F - 0.7F * pixel / size, 0.0F, 1.0F);
}

float fractionOf(float value) {
    return value - float(int(value));
}

struct Timber {
    /// These are in millimetres.
    float ringSpacing, wander;
    float rings, streaks, fibres, pores, rays;
};

struct WoodGrain {
    WoodGrain(Timber wood, float pixel)
        : timber(wood), edge(std::clamp(1.6F * pixel / wood.ringSpacing, 0.09F, 0.5F)),
          rings(wood.rings * shareShown(wood.ringSpacing / 2, pixel)),
          lines(wood.fibres * shareShown(0.6F, pixel)), fibres(wood.fibres * shareShown(0.16F, pixel)),
          pores(wood.pores * shareShown(0.13F, pixel)) {}

    Broad broad(float u, float v) const {
        const float drift = timber.wander * (7 * noise(u / 105, v / 28) + 1.35F * noise(u / 31 + 40, v / 8) +
                                             0.16F * noise(u / 5, v / 1.9F + 70));
        const float even = (v + drift) / timber.ringSpacing;
        const float streak =
            0.65F * noise(u / 130 + 90, (v + drift) / 11) + 0.45F * noise(u / 55, (v + drift) / 3.1F + 120);
        // Rays cross the grain, and catch the light in short flecks.
        const float rays = noise(u / 1.7F + v / 9, v / 7 + 30) * std::max(0.0F, noise(u / 40, v / 14 + 200));
        return {even + 0.75F * noise(even * 0.41F, 7.5F), timber.streaks * streak + timber.rays * rays,
                drift};
    }

    float fine(float u, float v, Broad broad) const {
        // A year's wood darkens slowly, and ends sharply.
        const float year = fractionOf(broad.phase);
        const float late = year * year * year * std::min(1.0F, (1 - year) / edge);
        const float along = v + broad.drift;
        const float pore = std::max(0.0F, noise(u / 1.5F + 50, along / 0.13F) - 0.62F + 0.4F * late);
        return broad.tone + rings * (late * (1 + 0.55F * noise.at(int(broad.phase))) - 0.17F) +
               lines * noise(u / 22, along / 0.6F + 33) + fibres * noise(u / 4.5F, along / 0.16F + 99) +
               pores * (pore - 0.022F);
    }

    const Noise& noise = sharedNoise();
    Timber timber;
    float edge, rings, lines, fibres, pores;
};

struct MarbleGrain {
    /// A dark marble has light veins.
    MarbleGrain(bool isDark, float pixel)
        : strength(isDark ? -2.2F : 0.62F), width(std::max(0.028F, pixel / 14)),
          crystals(0.03F * shareShown(0.3F, pixel)) {}

    Broad broad(float u, float v) const {
        const float swirl = noise.clouds(u / 52, v / 34, 5),
                    other = noise.clouds(u / 27 + 80, v / 23 + 50, 5);
        return {v / 41 + 0.95F * swirl, 0.085F * other + 0.05F * noise.clouds(u / 5, v / 4 + 90, 2),
                (0.6F * u + v) / 47 + 0.8F * other};
    }

    float fine(float u, float v, Broad broad) const {
        const auto vein = [this](float phase, float thickness) {
            const float gap = std::abs(fractionOf(phase) - 0.5F) / (thickness * width);
            return 0.028F / width / (1 + gap * gap) + 0.3F / (1 + 0.03F * gap * gap);
        };
        const float presence = std::clamp(0.5F + 6 * broad.tone, 0.05F, 1.0F);
        return strength * (0.42F * presence * vein(broad.phase, 0.7F) +
                           0.16F * (1 - presence) * vein(broad.drift, 0.35F) + 0.6F * broad.tone - 0.05F) +
               crystals * noise(u / 0.3F, v / 0.3F);
    }

    const Noise& noise = sharedNoise();
    float strength, width, crystals;
};

struct SlateGrain {
    explicit SlateGrain(float pixel)
        : edge(std::max(0.1F, pixel / 3)), grit(0.09F * shareShown(0.2F, pixel)) {}

    Broad broad(float u, float v) const {
        return {v / 16 + 1.5F * noise.clouds(u / 46, v / 17, 5), 0.13F * noise.clouds(u / 36 + 60, v / 11, 4),
                0};
    }

    /// Slate splits in thin leaves, and each ends in a small step.
    float fine(float u, float v, Broad broad) const {
        const float leaf = fractionOf(broad.phase);
        const float step = std::max(0.0F, 1 - leaf / edge) - 0.6F * std::max(0.0F, 1 - (1 - leaf) / edge);
        return broad.tone + 0.022F / edge * step + 0.07F * (0.5F - leaf) + grit * noise(u / 0.35F, v / 0.2F);
    }

    const Noise& noise = sharedNoise();
    float edge, grit;
};

struct ParchmentGrain {
    explicit ParchmentGrain(float pixel)
        : fibres(0.02F * shareShown(0.2F, pixel)), flecks(0.5F * shareShown(0.4F, pixel)) {}

    Broad broad(float u, float v) const {
        const float stain = std::max(0.0F, noise.clouds(u / 70 + 30, v / 60, 4) - 0.35F);
        return {0, 0.036F * noise.clouds(u / 24, v / 20, 5) + 0.075F * stain - 0.008F,
                3 * noise(u / 7, v / 7 + 80)};
    }

    float fine(float u, float v, Broad broad) const {
        return broad.tone +
               fibres * (noise(u / 1.8F, (v + broad.drift) / 0.2F) +
                         noise((u + broad.drift) / 0.2F, v / 1.6F + 60)) +
               flecks * std::max(0.0F, noise((u + 0.4F * v) / 0.6F, v / 0.5F + 140) - 0.86F);
    }

    const Noise& noise = sharedNoise();
    float fibres, flecks;
};

struct ClothGrain {
    static constexpr float thread = 0.55F;

    explicit ClothGrain(float pixel)
        : weave(0.3F * shareShown(thread / 2, pixel)), slubs(0.1F * shareShown(thread * 1.5F, pixel)) {}

    Broad broad(float u, float v) const {
        return {0.25F * noise(u / 9, v / 9), 0.035F * noise.clouds(u / 30, v / 30 + 40, 3),
                0.25F * noise(u / 9 + 70, v / 9)};
    }

    float fine(float u, float v, Broad broad) const {
        const float warp = (u + broad.phase) / thread, weft = (v + broad.drift) / thread;
        const bool isWarpOnTop = (int(warp) + int(weft)) % 2 == 0;
        const float across = 2 * fractionOf(isWarpOnTop ? warp : weft) - 1;
        return broad.tone + weave * (across * across - 0.33F) +
               slubs * (isWarpOnTop ? noise(float(int(warp)), v / 9) : noise(u / 9, float(int(weft))));
    }

    const Noise& noise = sharedNoise();
    float weave, slubs;
};

struct BrassGrain {
    explicit BrassGrain(float pixel)
        : brushing(0.06F * shareShown(0.1F, pixel)), scratches(0.04F * shareShown(0.45F, pixel)) {}

    Broad broad(float u, float v) const {
        return {0, 0.24F * noise((u + 0.3F * v) / 34, v / 140) + 0.07F * noise(u / 11 + 50, v / 40), 0};
    }

    float fine(float u, float v, Broad broad) const {
        return broad.tone + brushing * noise(u / 14, v / 0.1F) + scratches * noise(u / 40 + 20, v / 0.45F);
    }

    const Noise& noise = sharedNoise();
    float brushing, scratches;
};

/// Noise needs coordinates well above 0, which only a piece several metres long would not have.
float mirroredAway(float place) {
    return 100 + std::abs(place - 100);
}

/// Dark parts shift toward red by `warmth`.
template <class Grain>
Sampler samplerFor(Grain grain, const Surface& surface, float pixel, float warmth) {
    constexpr int steps = 512;
    const Material& material = surface.material;
    std::array<QRgb, steps> colours{};
    for (int step = 0; step < steps; ++step) {
        const float darkness =
            2.4F * (float(step) / steps - 0.5F) * float(material.contrastPercent / 100) + surface.shade;
        const auto channel = [darkness](int plain, float weight) {
            const float by = std::abs(weight * darkness), factor = 1 + by + by * by / 2;
            // The lightest veins go toward white, and not toward a stronger tint.
            const float glare = std::max(0.0F, -darkness - 0.4F);
            return std::min(
                255, qRound(float(plain) * (darkness < 0 ? factor / (1 + glare) : 1 / factor) + 90 * glare));
        };
        colours[size_t(step)] = qRgb(channel(material.colour.red(), 1 - 0.25F * warmth),
                                     channel(material.colour.green(), 1 + 0.05F * warmth),
                                     channel(material.colour.blue(), 1 + 0.38F * warmth));
    }
    const float scale = float(100 / material.grainPercent);
    const int stride = std::clamp(int(0.6F / pixel), 1, 12);
    return [=](const PixelRun& run, QRgb* out) {
        const auto uAt = [&](int index) { return mirroredAway((run.u + run.uStep * float(index)) * scale); };
        const auto vAt = [&](int index) { return mirroredAway((run.v + run.vStep * float(index)) * scale); };
        Broad from = grain.broad(uAt(0), vAt(0));
        for (int first = 0; first < run.count; first += stride) {
            const Broad to = grain.broad(uAt(first + stride), vAt(first + stride));
            for (int index = first; index < std::min(first + stride, run.count); ++index) {
                const float share = float(index - first) / float(stride);
                const Broad here{from.phase + (to.phase - from.phase) * share,
                                 from.tone + (to.tone - from.tone) * share,
                                 from.drift + (to.drift - from.drift) * share};
                out[index] = colours[size_t(std::clamp(
                    int((grain.fine(uAt(index), vAt(index), here) / 2.4F + 0.5F) * steps), 0, steps - 1))];
            }
            from = to;
        }
    };
}

/// A scan is mirrored at its edges, so that it goes on with no seam.
Sampler scanSampler(const Surface& surface, double mmPerPixel) {
    const Material& material = surface.material;
    const Scan& scan = *surface.scan;
    qsizetype level = 0;
    while (level + 1 < scan.levels.size() &&
           material.scanWidth.mm() / scan.levels[level].width() < 0.7 * mmPerPixel)
        ++level;
    const QImage pixels = scan.levels[level];
    std::array<std::array<quint8, 256>, 3> tones{};
    for (size_t channel = 0; channel < 3; ++channel) {
        const auto of = [channel](Colour colour) {
            return double(colour.argb() >> (16 - 8 * channel) & 255);
        };
        for (size_t value = 0; value < 256; ++value) {
            const double stretched =
                of(scan.mean) + (double(value) - of(scan.mean)) * material.contrastPercent / 100;
            tones[channel][value] = quint8(std::clamp(qRound((stretched + 1) * (of(material.colour) + 1) /
                                                                 (of(scan.mean) + 1) * (1 - surface.shade) -
                                                             1),
                                                      0, 255));
        }
    }
    return [=, scale = pixels.width() / material.scanWidth.mm()](const PixelRun& run, QRgb* out) {
        const auto mirrored = [](int index, int count) {
            index %= 2 * count;
            return index < count ? index : 2 * count - 1 - index;
        };
        for (int index = 0; index < run.count; ++index) {
            const double x = std::abs(run.u + double(run.uStep) * index) * scale,
                         y = std::abs(run.v + double(run.vStep) * index) * scale;
            std::array<double, 3> sum{};
            for (int corner = 0; corner < 4; ++corner) {
                const int right = corner % 2, below = corner / 2;
                const QRgb pixel = reinterpret_cast<const QRgb*>(pixels.constScanLine(
                    mirrored(int(y) + below, pixels.height())))[mirrored(int(x) + right, pixels.width())];
                const double weight = std::abs(1 - right - (x - int(x))) * std::abs(1 - below - (y - int(y)));
                sum = {sum[0] + weight * qRed(pixel), sum[1] + weight * qGreen(pixel),
                       sum[2] + weight * qBlue(pixel)};
            }
            out[index] = qRgb(tones[0][size_t(sum[0])], tones[1][size_t(sum[1])], tones[2][size_t(sum[2])]);
        }
    };
}

} // namespace

Sampler samplerOf(const Surface& surface, double mmPerPixel) {
    using enum Material::Kind;
    // These are in the order of the kinds.
    constexpr std::array timbers{Timber{2.6F, 1.0F, 0.22F, 0.06F, 0.022F, 0.10F, 0.035F},
                                 Timber{2.8F, 1.1F, 0.38F, 0.12F, 0.050F, 0.75F, 0.04F},
                                 Timber{3.6F, 1.3F, 0.38F, 0.14F, 0.035F, 0.25F, 0.02F},
                                 Timber{2.8F, 1.4F, 0.50F, 0.24F, 0.065F, 0.70F, 0.03F},
                                 Timber{2.7F, 1.3F, 0.85F, 0.36F, 0.100F, 0.70F, 0.00F},
                                 Timber{2.4F, 0.7F, 0.40F, 0.45F, 0.130F, 0.40F, 0.00F}};
    static_assert(timbers.size() == size_t(Marble), "Each kind before Marble is a wood, and has a row");
    const Material& material = surface.material;
    const float pixel = float(mmPerPixel * 100 / material.grainPercent);
    switch (material.kind) {
    case Marble:
        return samplerFor(MarbleGrain(material.colour.luminance() < 0.12, pixel), surface, pixel, -0.1F);
    case Slate:
        return samplerFor(SlateGrain(pixel), surface, pixel, 0);
    case Parchment:
        return samplerFor(ParchmentGrain(pixel), surface, pixel, 2);
    case Cloth:
        return samplerFor(ClothGrain(pixel), surface, pixel, 0.2F);
    case Brass:
        return samplerFor(BrassGrain(pixel), surface, pixel, 1.2F);
    case Scan:
        return scanSampler(surface, mmPerPixel);
    default:
        return samplerFor(WoodGrain(timbers[size_t(material.kind)], pixel), surface, pixel, 1);
    }
}

} // namespace hexfolio
