#include "platform/window.hpp"

#include <imgui_impl_sdlrenderer2.h>

namespace subpixel::platform {
namespace {

// Glyphs that are added leave the others where they were. Returns false if the font's texture has
// to be made anew, which may move them all.
bool upload_added_glyphs(const ImDrawData& frame) {
  bool is_complete = true;
  for (ImTextureData* texture : *frame.Textures) {
    if (texture->Status == ImTextureStatus_WantUpdates) {
      ImGui_ImplSDLRenderer2_UpdateTexture(texture);
    }
    is_complete = is_complete && texture->Status == ImTextureStatus_OK;
  }
  return is_complete;
}

} // namespace

bool Window::open() {
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  if (SDL_VideoInit(nullptr) != 0) {
    return false;
  }
  // A title would replace the page's. The first frame gives it its size.
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, 0);
  if (window_ == nullptr) {
    return false;
  }
  if (!open_renderer(0)) {
    return false;
  }
  warm_up();
  return true;
}

// Draws nothing in each of the two ways that a frame draws. The browser then prepares both
// in its own process, while the page is still setting itself up.
void Window::warm_up() {
  SDL_Texture* like_font =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 2, 2);
  SDL_SetTextureBlendMode(like_font, SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(like_font, SDL_ScaleModeLinear);
  const std::array<SDL_Vertex, 3> corners{{{{0, 0}}, {{2, 0}}, {{0, 2}}}};
  for (SDL_Texture* texture : {like_font, screen_texture_}) {
    SDL_RenderGeometry(renderer_, texture, corners.data(), corners.size(), nullptr, 0);
  }
  SDL_RenderFlush(renderer_);
  SDL_DestroyTexture(like_font);
}

bool Window::open_renderer(Uint32 flags) {
  renderer_ = SDL_CreateRenderer(window_, -1, flags);
  if (renderer_ == nullptr) {
    return false;
  }
  SDL_RendererInfo about;
  SDL_GetRendererInfo(renderer_, &about);
  paints_parts_ = (about.flags & SDL_RENDERER_SOFTWARE) == 0;
  // The font's format too, so that the first frame waits for one shader and not two.
  screen_texture_ = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_BGRA32, SDL_TEXTUREACCESS_STATIC,
                                      Screen::width, Screen::height);
  if (screen_texture_ == nullptr) {
    return false;
  }
  SDL_SetTextureScaleMode(screen_texture_, SDL_ScaleModeNearest);
  return ImGui_ImplSDLRenderer2_Init(renderer_);
}

bool Window::draw_in_software() {
  ImGui_ImplSDLRenderer2_Shutdown();
  SDL_DestroyRenderer(renderer_);
  return open_renderer(SDL_RENDERER_SOFTWARE);
}

void Window::present(CanvasSize size, const Screen& screen, ui::Rgba background) {
  ImDrawData& frame = *ImGui::GetDrawData();
  const std::vector<Area> changed = damage_.find(frame, screen, screen_texture());
  const bool is_all_new = resize(size) || painted_background_ != background;
  painted_background_ = background;

  upload(screen);
  const auto channel = [background](int shift) { return static_cast<Uint8>(background >> shift); };
  SDL_SetRenderDrawColor(renderer_, channel(0), channel(8), channel(16), SDL_ALPHA_OPAQUE);
  if (paints_parts_ && !is_all_new && upload_added_glyphs(frame)) {
    for (const Area& area : changed) {
      paint_again(frame, area);
    }
  } else {
    SDL_RenderClear(renderer_);
    ImGui_ImplSDLRenderer2_RenderDrawData(&frame, renderer_);
  }
  SDL_RenderPresent(renderer_);
}

bool Window::resize(CanvasSize size) {
  CanvasSize old;
  SDL_GetWindowSize(window_, &old.width, &old.height);
  if (size.width == old.width && size.height == old.height) {
    return false;
  }
  SDL_SetWindowSize(window_, size.width, size.height);
  return true;
}

void Window::paint_again(const ImDrawData& frame, const Area& area) {
  const SDL_Rect box{area.left, area.top, area.right - area.left, area.bottom - area.top};
  SDL_RenderFillRect(renderer_, &box);
  for (const ImDrawList* list : frame.CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      gather_corners(*list, command, area, corners_);
      const auto [left, top, right, bottom] = command.ClipRect;
      const SDL_Rect own{static_cast<int>(left), static_cast<int>(top),
                         static_cast<int>(right - left), static_cast<int>(bottom - top)};
      SDL_Rect clip;
      if (corners_.empty() || SDL_IntersectRect(&own, &box, &clip) == SDL_FALSE) {
        continue;
      }
      SDL_RenderSetClipRect(renderer_, &clip);
      constexpr int stride = sizeof(ImDrawVert);
      const ImDrawVert& first = corners_.front();
      // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui keeps the texture's address as a number.
      auto* texture = reinterpret_cast<SDL_Texture*>(command.GetTexID());
      SDL_RenderGeometryRaw(renderer_, texture, &first.pos.x, stride,
                            reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                            stride, static_cast<int>(corners_.size()), nullptr, 0, 0);
    }
  }
  SDL_RenderSetClipRect(renderer_, nullptr);
}

void Window::upload(const Screen& screen) {
  screen.copy_as_bgra(screen_pixels_);
  SDL_UpdateTexture(screen_texture_, nullptr, screen_pixels_.data(),
                    Screen::width * sizeof(uint32_t));
}

} // namespace subpixel::platform
