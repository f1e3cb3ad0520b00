// Finds the parts of the canvas that differ from the frame before. With no GPU, painting
// the rest again would be most of a frame's time.
#pragma once

#include <cstdint>
#include <vector>

#include <imgui.h>

#include "engine/screen.hpp"

namespace subpixel::platform {

// The right and bottom edges are outside it.
struct Area {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] bool overlaps(const Area& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
};

class Damage {
public:
  // In device pixels, with no two overlapping. The canvas is as large as it was for the last call,
  // or else the result means nothing.
  [[nodiscard]] std::vector<Area> find(const ImDrawData& frame, const Screen& screen,
                                       ImTextureID screen_texture);

private:
  void note_triangles(const ImDrawList& list, const ImDrawCmd& command);
  void note_screen(const Screen& screen, const Area& shown_in);
  void note(const Area& area, uint64_t print);
  [[nodiscard]] std::vector<Area> changed_tiles() const;
  [[nodiscard]] size_t tile_index(int column, int row) const {
    return static_cast<size_t>(row) * static_cast<size_t>(columns_) + static_cast<size_t>(column);
  }

  int columns_ = 0;
  int rows_ = 0;
  // For each tile, a hash of all that is drawn over it, in order.
  std::vector<uint64_t> prints_;
  std::vector<uint64_t> last_prints_;
};

// Three for each of the command's triangles that touch the area.
void gather_corners(const ImDrawList& list, const ImDrawCmd& command, const Area& area,
                    std::vector<ImDrawVert>& corners);

} // namespace subpixel::platform
