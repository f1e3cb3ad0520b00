// The pictures that mGBA's renderer draws.
#include <algorithm>
#include <utility>

#include "hardware/core.hpp"

namespace subpixel::hardware {
namespace {

uint16_t bgr555_of(color_t color) {
  return static_cast<uint16_t>((color >> 3 & 0x001F) | (color >> 6 & 0x03E0) |
                               (color >> 9 & 0x7C00));
}

Renderer& renderer_of(GBAVideoRenderer* mgba) {
  return *reinterpret_cast<Renderer*>(mgba);
}

void note_write(GBAVideoRenderer* mgba, uint32_t offset) {
  Renderer& renderer = renderer_of(mgba);
  // A sprite may show these bytes, on any line.
  if (offset >= BASE_TILE) {
    renderer.mark_all_lines();
    return;
  }
  renderer.writes.are_new = true;
  renderer.writes.to_own_row[offset / (2 * screen_width)] = true;
}

// mGBA also forgets the maps that it has read, which is wanted.
void pass_on_writes(Renderer& renderer) {
  const auto marked = std::to_array(renderer.software.scanlineDirty);
  renderer.mark_all_lines();
  std::ranges::copy(marked, std::begin(renderer.software.scanlineDirty));
  renderer.writes.to_any_row.set();
}

bool shows_own_row(const GBAVideoSoftwareRenderer& software, int y) {
  const GBAVideoSoftwareBackground& bitmap = software.bg[2];
  return GBARegisterDISPCNTGetMode(software.dispcnt) == 3 && bitmap.mosaic == 0 && bitmap.dy == 0 &&
         bitmap.sy >> 8 == y;
}

// A background comes on over a few lines, which mGBA counts only as it draws them.
bool is_coming_on(const GBAVideoSoftwareBackground& background) {
  constexpr int fully_on = 4;
  return background.enabled > 0 && background.enabled < fully_on;
}

// mGBA itself draws a line again if any register differs from the last time.
void draw_line(GBAVideoRenderer* mgba, int y) {
  Renderer& renderer = renderer_of(mgba);
  if (!renderer.is_drawing && std::ranges::none_of(renderer.software.bg, is_coming_on)) {
    renderer.software.nextY = (y + 1) % screen_height;
    return;
  }
  BitmapWrites& writes = renderer.writes;
  if (std::exchange(writes.are_new, false)) {
    pass_on_writes(renderer);
  }
  const auto line = static_cast<size_t>(y);
  if (shows_own_row(renderer.software, y) ? writes.to_own_row[line] : writes.to_any_row[line]) {
    renderer.software.scanlineDirty[line / 32] |= 1U << line % 32;
  }
  writes.to_any_row[line] = false;
  writes.to_own_row[line] = false;
  renderer.plain.drawScanline(mgba, y);
}

} // namespace

Renderer::Renderer() {
  GBAVideoSoftwareRendererCreate(&software);
  plain = software.d;
  software.d.writeVRAM = note_write;
  software.d.drawScanline = draw_line;
  software.outputBuffer = pixels.data();
  software.outputBufferStride = screen_width;
}

void Renderer::begin_still(const GBA& gba, uint16_t* palette, GBAOAM* sprites) {
  GBAVideoRenderer& renderer = software.d;
  renderer.palette = palette;
  renderer.vram = gba.video.vram;
  renderer.oam = sprites;
  renderer.reset(&renderer);
  for (uint32_t offset = REG_DISPCNT; offset <= REG_BLDY; offset += 2) {
    write_register(offset, gba.memory.io[offset / 2]);
  }
  renderer.finishFrame(&renderer);
}

void Renderer::write_register(uint32_t offset, uint16_t value) {
  software.d.writeVideoRegister(&software.d, offset, value);
}

void Renderer::draw_lines(int first, int last) {
  for (int y = first; y <= last; y++) {
    software.d.drawScanline(&software.d, y);
  }
}

void Renderer::mark_all_lines() {
  plain.writeVRAM(&software.d, 0);
}

uint16_t Renderer::color_at(int x, int y) const {
  const int index = y * screen_width + x;
  return bgr555_of(pixels[static_cast<size_t>(index)]);
}

Picture Renderer::picture() const {
  Picture colors(pixels.size());
  std::ranges::transform(pixels, colors.begin(), bgr555_of);
  return colors;
}

void Gba::set_drawing(bool is_on) {
  core_->renderer.is_drawing = is_on;
}

Picture Gba::picture() const {
  return core_->renderer.picture();
}

Picture Gba::still_picture() const {
  GBA& gba = core_->gba;
  const auto renderer = std::make_unique<Renderer>();
  renderer->begin_still(gba, gba.video.palette, &gba.video.oam);
  renderer->draw_lines(0, screen_height - 1);
  return renderer->picture();
}

} // namespace subpixel::hardware
