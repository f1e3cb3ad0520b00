#include "platform/damage.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace subpixel::platform {
namespace {

constexpr int tile_side = 32;
// In the GBA's pixels. The screen is hashed in strips of this width, one pixel high.
constexpr int strip_width = 16;

using Triangle = std::array<const ImDrawVert*, 3>;

constexpr uint64_t mixed(uint64_t so_far, uint64_t more) {
  return std::rotl((so_far ^ more) * 0x9E3779B97F4A7C15, 29);
}

Triangle triangle_at(const ImDrawList& list, const ImDrawCmd& command, unsigned first) {
  const ImDrawVert* corners = list.VtxBuffer.Data + command.VtxOffset;
  const ImDrawIdx* index = list.IdxBuffer.Data + command.IdxOffset + first;
  return {corners + index[0], corners + index[1], corners + index[2]};
}

// Whole pixels around all that it paints within the clip.
Area area_of(const Triangle& triangle, const ImVec4& clip) {
  const auto [a, b, c] = triangle;
  const auto whole = [](float place, float low, float high) {
    return static_cast<int>(std::min(std::max(low, place), high));
  };
  return {whole(std::min({a->pos.x, b->pos.x, c->pos.x}), clip.x, clip.z),
          whole(std::min({a->pos.y, b->pos.y, c->pos.y}), clip.y, clip.w),
          whole(std::max({a->pos.x, b->pos.x, c->pos.x}) + 1, clip.x, clip.z),
          whole(std::max({a->pos.y, b->pos.y, c->pos.y}) + 1, clip.y, clip.w)};
}

Area around(const Area& one, const Area& other) {
  return {std::min(one.left, other.left), std::min(one.top, other.top),
          std::max(one.right, other.right), std::max(one.bottom, other.bottom)};
}

// Each area costs draw calls, so those that touch become one.
void add_joined(Area added, std::vector<Area>& areas) {
  const auto touches = [&added](const Area& other) {
    return other.overlaps({added.left - 1, added.top - 1, added.right + 1, added.bottom + 1});
  };
  auto other = std::ranges::find_if(areas, touches);
  while (other != areas.end()) {
    added = around(added, *other);
    areas.erase(other);
    other = std::ranges::find_if(areas, touches);
  }
  areas.push_back(added);
}

} // namespace

std::vector<Area> Damage::find(const ImDrawData& frame, const Screen& screen,
                               ImTextureID screen_texture) {
  columns_ = (static_cast<int>(frame.DisplaySize.x) + tile_side - 1) / tile_side;
  rows_ = (static_cast<int>(frame.DisplaySize.y) + tile_side - 1) / tile_side;
  std::swap(prints_, last_prints_);
  prints_.assign(static_cast<size_t>(columns_) * static_cast<size_t>(rows_), 0);
  last_prints_.resize(prints_.size());

  for (const ImDrawList* list : frame.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      note_triangles(*list, command);
      if (command.TexRef._TexID == screen_texture && command.ElemCount > 0) {
        const auto [top_left, top_right, bottom_right] = triangle_at(*list, command, 0);
        note_screen(screen,
                    {static_cast<int>(top_left->pos.x), static_cast<int>(top_left->pos.y),
                     static_cast<int>(bottom_right->pos.x), static_cast<int>(bottom_right->pos.y)});
      }
    }
  }
  return changed_tiles();
}

void Damage::note_triangles(const ImDrawList& list, const ImDrawCmd& command) {
  const ImVec4 clip = command.ClipRect;
  for (unsigned first = 0; first < command.ElemCount; first += 3) {
    const Triangle triangle = triangle_at(list, command, first);
    const Area area = area_of(triangle, clip);
    const auto edges = std::bit_cast<std::array<uint64_t, 2>>(area);
    uint64_t print = mixed(mixed(1, edges[0]), edges[1]);
    for (const ImDrawVert* corner : triangle) {
      print = mixed(print, std::bit_cast<uint64_t>(corner->pos));
      print = mixed(print, std::bit_cast<uint64_t>(corner->uv));
      print = mixed(print, corner->col);
    }
    note(area, print);
  }
}

void Damage::note_screen(const Screen& screen, const Area& shown_in) {
  // A shrunken lab may have a fraction of a device pixel to each of the screen's.
  const int width = shown_in.right - shown_in.left;
  const int height = shown_in.bottom - shown_in.top;
  const int spill = width % Screen::width == 0 ? 0 : 1;
  const auto across = [&](int x) { return shown_in.left + x * width / Screen::width; };
  const auto down = [&](int y) { return shown_in.top + y * height / Screen::height; };
  for (int y = 0; y < Screen::height; y++) {
    for (int x = 0; x < Screen::width; x += strip_width) {
      std::array<uint64_t, strip_width / 4> strip{};
      std::memcpy(strip.data(), &screen.pixels()[Screen::index(x, y)], sizeof strip);
      note({across(x), down(y), across(x + strip_width) + spill, down(y + 1) + spill},
           std::accumulate(strip.begin(), strip.end(), uint64_t{1}, mixed));
    }
  }
}

void Damage::note(const Area& area, uint64_t print) {
  const int last_column = std::min((area.right - 1) / tile_side, columns_ - 1);
  const int last_row = std::min((area.bottom - 1) / tile_side, rows_ - 1);
  for (int row = std::max(0, area.top) / tile_side; row <= last_row; row++) {
    for (int column = std::max(0, area.left) / tile_side; column <= last_column; column++) {
      uint64_t& tile = prints_[tile_index(column, row)];
      tile = mixed(tile, print);
    }
  }
}

std::vector<Area> Damage::changed_tiles() const {
  std::vector<Area> areas;
  for (int row = 0; row < rows_; row++) {
    for (int column = 0; column < columns_; column++) {
      if (prints_[tile_index(column, row)] != last_prints_[tile_index(column, row)]) {
        const int left = column * tile_side;
        const int top = row * tile_side;
        add_joined({left, top, left + tile_side, top + tile_side}, areas);
      }
    }
  }
  return areas;
}

void gather_corners(const ImDrawList& list, const ImDrawCmd& command, const Area& area,
                    std::vector<ImDrawVert>& corners) {
  corners.clear();
  for (unsigned first = 0; first < command.ElemCount; first += 3) {
    const Triangle triangle = triangle_at(list, command, first);
    if (area.overlaps(area_of(triangle, command.ClipRect))) {
      for (const ImDrawVert* corner : triangle) {
        corners.push_back(*corner);
      }
    }
  }
}

} // namespace subpixel::platform
