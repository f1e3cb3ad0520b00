#include "ui/theme.hpp"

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

void Theme::add_font(Face face, std::span<uint8_t> ttf, float line_per_em) {
  // Glyphs are drawn at whatever size is asked for. This only sets merged files in proportion.
  constexpr float nominal_em = 16;

  Font& slot = fonts[static_cast<size_t>(face)];
  ImFontConfig config;
  config.MergeMode = slot.font != nullptr;
  ImFont* font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
      ttf.data(), static_cast<int>(ttf.size()), nominal_em * line_per_em, &config);
  if (!config.MergeMode) {
    slot = {font, line_per_em};
  }
}

} // namespace subpixel::ui
