// The pictures that mGBA's renderer draws.
#include <algorithm>

#include "hardware/core.hpp"

namespace subpixel::hardware {
namespace {

uint16_t bgr555_of(color_t color) {
  return static_cast<uint16_t>((color >> 3 & 0x001F) | (color >> 6 & 0x03E0) |
                               (color >> 9 & 0x7C00));
}

} // namespace

Renderer::Renderer() {
  GBAVideoSoftwareRendererCreate(&software);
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

uint16_t Renderer::color_at(int x, int y) const {
  const int index = y * screen_width + x;
  return bgr555_of(pixels[static_cast<size_t>(index)]);
}

Picture Renderer::picture() const {
  Picture colors(pixels.size());
  std::ranges::transform(pixels, colors.begin(), bgr555_of);
  return colors;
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
