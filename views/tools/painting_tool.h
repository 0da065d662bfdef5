#pragma once

#include "views/tools/tool.h"

namespace hexfolio {

/// What the tools that put down ink share: their options, their preview and their edit.
class PaintingTool : public Tool {
public:
    PaintingTool(Session& session, Painting painting) : Tool(session), m_painting(painting) {}

    Fields options(Picks& picks) override;

protected:
    const Ink& ink() const { return session().picks().ink; }
    /// Empty for an ink that goes on cells.
    std::optional<EdgeFeature> feature() const;
    bool followsEdges() const { return feature() && feature() != EdgeFeature::Road; }
    /// Shift turns painting into erasing, and back.
    Painting paintingFor(const Pointer& pointer) const;

    /// Cells in order, as the ink takes them: a road joins them up.
    Daub along(const QList<Hex>& cells) const;
    void apply(const Daub& daub, Painting painting);
    void show(Overlay& overlay, const Daub& daub, Painting painting) const;

private:
    Painting m_painting;
};

/// A tool whose gesture spans a figure from the press to the pointer, and paints it on release.
class SpanTool : public PaintingTool {
public:
    explicit SpanTool(Session& session) : PaintingTool(session, Painting::Apply) {}

    void press(const Pointer& pointer) override { m_start = pointer; }
    void release(const Pointer& pointer) override;
    void cancel() override { m_start.reset(); }
    void preview(Overlay& overlay, const std::optional<Pointer>& pointer) const override;

protected:
    virtual Daub span(const Pointer& from, const Pointer& to) const = 0;

private:
    std::optional<Pointer> m_start;
};

/// "Forest", "Wall", "Cells".
QString inkName(const Ink& ink, const Board& board);
Field symmetryField(const Session& session, Picks& picks);

} // namespace hexfolio
