// The least that an SDL2 and Dear ImGui page can be: a window with a texture and a slider.
#include <SDL.h>
#include <emscripten.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>
#include <imgui_impl_sdlrenderer2.h>

namespace {

struct Page {
  SDL_Renderer* renderer = nullptr;
  SDL_Texture* texture = nullptr;
  float value = 0;
};

void draw_frame(void* argument) {
  Page& page = *static_cast<Page*>(argument);
  SDL_Event event;
  while (SDL_PollEvent(&event) != 0) {
    ImGui_ImplSDL2_ProcessEvent(&event);
  }
  ImGui_ImplSDLRenderer2_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGui::NewFrame();
  ImGui::Image(reinterpret_cast<ImTextureID>(page.texture), {240, 160});
  ImGui::SliderFloat("value", &page.value, 0, 1);
  ImGui::Render();
  SDL_RenderClear(page.renderer);
  ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData(), page.renderer);
  SDL_RenderPresent(page.renderer);
}

} // namespace

int main() {
  static Page page;
  SDL_Init(SDL_INIT_VIDEO | SDL_INIT_JOYSTICK);
  SDL_Window* window = SDL_CreateWindow(nullptr, 0, 0, 640, 600, 0);
  page.renderer = SDL_CreateRenderer(window, -1, 0);
  page.texture =
      SDL_CreateTexture(page.renderer, SDL_PIXELFORMAT_BGR888, SDL_TEXTUREACCESS_STATIC, 240, 160);
  ImGui::CreateContext();
  ImGui_ImplSDL2_InitForSDLRenderer(window, page.renderer);
  ImGui_ImplSDLRenderer2_Init(page.renderer);
  emscripten_set_main_loop_arg(draw_frame, &page, 0, false);
}
