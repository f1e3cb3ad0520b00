#include "ui/theme.hpp"

#include <cstring>

#include <imgui.h>

namespace subpixel::ui {

void Theme::set_color(size_t index, Rgba color) {
  constexpr std::array members{
      &Colors::surface, &Colors::sunken,    &Colors::rule,     &Colors::text, &Colors::muted,
      &Colors::accent,  &Colors::on_accent, &Colors::orange,   &Colors::blue, &Colors::pink,
      &Colors::green,   &Colors::bezel,     &Colors::on_bezel,
  };
  colors.*members.at(index) = color;
}

void Theme::add_font(Face face, std::string_view ttf, float line_per_em) {
  // Glyphs are drawn at whatever size is asked for. This only sets merged files in proportion.
  constexpr float nominal_em = 16;

  Font& slot = fonts[static_cast<size_t>(face)];
  ImFontConfig config;
  config.MergeMode = slot.font != nullptr;
  // ImGui keeps the bytes, and frees them.
  void* copy = std::memcpy(IM_ALLOC(ttf.size()), ttf.data(), ttf.size());
  ImFont* font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(copy, static_cast<int>(ttf.size()),
                                                            nominal_em * line_per_em, &config);
  if (!config.MergeMode) {
    slot = {font, line_per_em};
  }
}

} // namespace subpixel::ui
