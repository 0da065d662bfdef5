#pragma once

namespace hexfolio::svg {

class Reading;
struct Tree;

/// Writes what `style` elements and attributes say into each element's own attributes.
void applyCss(Tree& tree, Reading& reading);

} // namespace hexfolio::svg
