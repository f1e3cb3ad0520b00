// Finds what is uppermost at a pixel, by having mGBA draw each layer alone. It is given a palette
// in which each colour is its own number, so the pixel that comes out names its palette entry.
#include <numeric>
#include <utility>

#include "hardware/core.hpp"

namespace subpixel::hardware {
namespace {

constexpr int sprite_count = 128;
constexpr int background_count = 4;
constexpr int priority_count = 4;
// In the place of a background's number.
constexpr int sprite_layer = 4;

struct Point {
  int x = 0;
  int y = 0;
};

class Probe {
public:
  Probe(const GBA& gba, Point pixel) : gba_(gba), pixel_(pixel), sprites_(gba.video.oam) {
    std::iota(palette_.begin(), palette_.end(), 0);
  }

  // Empty where the layer is clear.
  std::optional<int> color_of_layer(int layer) {
    const int color = draw(layer, 0);
    return draw(layer, 1) == color ? std::optional(color) : std::nullopt;
  }

  std::optional<int> color_of_sprite(int number) {
    sprites_ = gba_.video.oam;
    for (int other = 0; other < sprite_count; other++) {
      GBAObjAttributesA& first = sprites_.obj[other].a;
      if (other != number && GBAObjAttributesAGetMode(first) != OBJ_MODE_OBJWIN) {
        first = GBAObjAttributesAFillDisable(0);
      }
    }
    return color_of_layer(sprite_layer);
  }

private:
  int draw(int layer, uint16_t backdrop) {
    palette_[0] = backdrop;
    renderer_->begin_still(gba_, palette_.data(), &sprites_);
    renderer_->write_register(REG_BLDCNT, 0);
    renderer_->write_register(REG_GREENSWP, 0);
    for (int background = 0; background < background_count; background++) {
      renderer_->software.d.disableBG[background] = background != layer;
    }
    // The sprites stay on for a background too, since they may make a window for it.
    if (layer != sprite_layer) {
      hide_ordinary_sprites();
    }
    // An affine background moves on from each line to the next.
    renderer_->draw_lines(layer == sprite_layer ? pixel_.y : 0, pixel_.y);
    return renderer_->color_at(pixel_.x, pixel_.y);
  }

  void hide_ordinary_sprites() {
    for (GBAObj& sprite : sprites_.obj) {
      if (GBAObjAttributesAGetMode(sprite.a) != OBJ_MODE_OBJWIN) {
        sprite.a = GBAObjAttributesAFillDisable(0);
      }
    }
  }

  const GBA& gba_;
  Point pixel_;
  GBAOAM sprites_;
  std::array<uint16_t, SIZE_PALETTE_RAM / 2> palette_{};
  std::unique_ptr<Renderer> renderer_ = std::make_unique<Renderer>();
};

GBARegisterBGCNT control_of(const Gba::Core& core, int background) {
  return core.register_at(REG_BG0CNT + 2 * static_cast<uint32_t>(background));
}

// Where in background 2 or 3 a pixel of the screen comes from.
Point transformed(const Gba::Core& core, int background, Point pixel) {
  const uint32_t first = background == 2 ? REG_BG2PA : REG_BG3PA;
  const auto factor = [&](uint32_t at) {
    return static_cast<int16_t>(core.register_at(first + at));
  };
  const auto origin = [&](uint32_t at) {
    const uint32_t bits = core.register_at(first + at) | uint32_t{core.register_at(first + at + 2)}
                                                             << 16;
    return static_cast<int32_t>(bits << 4) >> 4;
  };
  return {(origin(8) + factor(0) * pixel.x + factor(2) * pixel.y) >> 8,
          (origin(12) + factor(4) * pixel.x + factor(6) * pixel.y) >> 8};
}

uint32_t bitmap_offset(const Gba::Core& core, Point pixel) {
  const GBARegisterDISPCNT display = core.register_at(REG_DISPCNT);
  const int mode = GBARegisterDISPCNTGetMode(display);
  const int page = mode != 3 && GBARegisterDISPCNTIsFrameSelect(display) != 0 ? 0xA000 : 0;
  const Point at = transformed(core, 2, pixel);
  const int width = mode == 5 ? 160 : screen_width;
  return static_cast<uint32_t>(page + (at.y * width + at.x) * (mode == 4 ? 1 : 2));
}

uint32_t affine_map_offset(const Gba::Core& core, int background, Point pixel) {
  const int columns = 16 << GBARegisterBGCNTGetSize(control_of(core, background));
  const Point at = transformed(core, background, pixel);
  return static_cast<uint32_t>((at.y >> 3 & (columns - 1)) * columns + (at.x >> 3 & (columns - 1)));
}

// A regular map is one, two or four blocks of 32 by 32 entries.
uint32_t regular_map_offset(const Gba::Core& core, int background, Point pixel) {
  const int size = GBARegisterBGCNTGetSize(control_of(core, background));
  const int blocks_across = 1 + size % 2;
  const int blocks_down = 1 + size / 2;
  const uint32_t scroll = REG_BG0HOFS + 4 * static_cast<uint32_t>(background);
  const int column = (pixel.x + core.register_at(scroll)) / 8 % (32 * blocks_across);
  const int row = (pixel.y + core.register_at(scroll + 2)) / 8 % (32 * blocks_down);
  const int block = row / 32 * blocks_across + column / 32;
  return static_cast<uint32_t>(2 * (block * 1024 + row % 32 * 32 + column % 32));
}

PixelSource background_source(const Gba::Core& core, int background, Point pixel, int color) {
  const int mode = GBARegisterDISPCNTGetMode(core.register_at(REG_DISPCNT));
  if (mode >= 3) {
    return {.kind = PixelSource::Kind::bitmap,
            .layer = background,
            .palette_entry = mode == 4 ? std::optional(color) : std::nullopt,
            .address = BASE_VRAM + bitmap_offset(core, pixel)};
  }
  const bool is_affine = mode > 0 && background >= 2;
  const uint32_t offset = 0x800U * GBARegisterBGCNTGetScreenBase(control_of(core, background)) +
                          (is_affine ? affine_map_offset(core, background, pixel)
                                     : regular_map_offset(core, background, pixel));
  const uint16_t entry = core.gba.video.vram[offset / 2];
  return {.kind = PixelSource::Kind::tile,
          .layer = background,
          .tile = is_affine ? entry >> 8 * (offset % 2) & 0xFF : entry & 0x3FF,
          .palette_entry = color,
          .address = BASE_VRAM + offset};
}

std::optional<PixelSource> sprite_source(const GBA& gba, Probe& probe, int priority) {
  for (int number = 0; number < sprite_count; number++) {
    const GBAObjAttributesC third = gba.video.oam.obj[number].c;
    if (std::cmp_not_equal(GBAObjAttributesCGetPriority(third), priority)) {
      continue;
    }
    if (const std::optional<int> color = probe.color_of_sprite(number)) {
      return PixelSource{.kind = PixelSource::Kind::sprite,
                         .layer = number,
                         .tile = GBAObjAttributesCGetTile(third),
                         .palette_entry = color,
                         .address = BASE_OAM + 8 * static_cast<uint32_t>(number)};
    }
  }
  return std::nullopt;
}

} // namespace

PixelSource Gba::source_of_pixel(int x, int y) const {
  const bool is_blank = GBARegisterDISPCNTIsForcedBlank(core_->register_at(REG_DISPCNT)) != 0;
  Probe probe(core_->gba, {x, y});
  for (int priority = 0; priority < priority_count && !is_blank; priority++) {
    if (const std::optional<PixelSource> sprite = sprite_source(core_->gba, probe, priority)) {
      return *sprite;
    }
    for (int background = 0; background < background_count; background++) {
      if (std::cmp_not_equal(GBARegisterBGCNTGetPriority(control_of(*core_, background)),
                             priority)) {
        continue;
      }
      if (const std::optional<int> color = probe.color_of_layer(background)) {
        return background_source(*core_, background, {x, y}, *color);
      }
    }
  }
  return {.palette_entry = 0, .address = BASE_PALETTE_RAM};
}

} // namespace subpixel::hardware
