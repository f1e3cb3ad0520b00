// The SDL window and renderer. They last as long as the page does.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include <SDL.h>
#include <imgui.h>

#include "engine/screen.hpp"
#include "platform/damage.hpp"
#include "platform/display.hpp"

namespace subpixel::platform {

class Window {
public:
  // On failure, SDL_GetError() says why.
  [[nodiscard]] bool open();
  // For when WebGL has been lost. The page has put a new canvas in place by then.
  bool draw_in_software();

  // Shows the frame that Display has drawn.
  void present(CanvasSize size, const Screen& screen, ui::Rgba background);

  [[nodiscard]] ImTextureID screen_texture() const {
    return reinterpret_cast<ImTextureID>(screen_texture_);
  }

private:
  bool open_renderer(Uint32 flags);
  void warm_up();
  void upload(const Screen& screen);
  // Returns whether the size changed, which empties the canvas.
  bool resize(CanvasSize size);
  void paint_again(const ImDrawData& frame, const Area& area);

  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* screen_texture_ = nullptr;
  std::array<uint32_t, Screen::pixel_count> screen_pixels_{};
  // Only with WebGL: SDL's software renderer misplaces the pixels of a texture that is clipped.
  bool paints_parts_ = false;
  Damage damage_;
  std::optional<ui::Rgba> painted_background_;
  std::vector<ImDrawVert> corners_;
};

} // namespace subpixel::platform
