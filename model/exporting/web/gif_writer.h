#pragma once

#include "model/base/result.h"

#include <QImage>

#include <chrono>

struct GifFileType;

namespace hexfolio::web {

/// This writes an animation that repeats. Each picture stores only what differs from the one before.
class GifWriter {
public:
    explicit GifWriter(QIODevice& out);

    /// Every picture must be opaque, and of one size.
    void add(const QImage& picture, std::chrono::milliseconds duration);
    Status finish();

private:
    void begin(QSize size);
    void check(int result) { m_hasFailed = m_hasFailed || result == 0; }

    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_file;
    QImage m_last;
    bool m_hasFailed = false;
};

} // namespace hexfolio::web
