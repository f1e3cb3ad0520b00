#include "ui/stand.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <imgui_internal.h>

#include "support/testing.hpp"

namespace subpixel::testing {
namespace {

struct Transcript {
  std::vector<Label> labels;
  std::string fault;
};

Transcript& transcript() {
  static Transcript kept;
  return kept;
}

bool has_glyphs(ImFont& font, std::string_view words) {
  const char* const end = words.data() + words.size();
  for (const char* next = words.data(); next < end;) {
    unsigned character = 0;
    next += ImTextCharFromUtf8(&character, next, end);
    if (!font.IsGlyphInFont(static_cast<ImWchar>(character))) {
      return false;
    }
  }
  return true;
}

void note_text(const ui::DrawnText& text) {
  transcript().labels.push_back({std::string(text.words), text.size, text.overflow, text.place});
  if (spells_nan(text.words)) {
    transcript().fault = "not a number: " + std::string(text.words);
  } else if (!has_glyphs(*text.font, text.words)) {
    transcript().fault = "a missing glyph: " + std::string(text.words);
  }
}

// As the site ships it, cut down. The share is that font's line over its em.
void add_font(ui::Theme& theme, ui::Face face, const std::string& name, float line_per_em) {
  for (const auto& entry : std::filesystem::directory_iterator(ASSET_FOLDER)) {
    const std::string file = entry.path().filename();
    if (file.starts_with("lab-" + name) && file.ends_with(".ttf")) {
      const auto size = static_cast<size_t>(entry.file_size());
      void* bytes = IM_ALLOC(size);
      std::ifstream(entry.path(), std::ios::binary)
          .read(static_cast<char*>(bytes), static_cast<std::streamsize>(size));
      theme.add_font(face, {static_cast<uint8_t*>(bytes), size}, line_per_em);
      return;
    }
  }
  FAIL("dist/ has no font " << name << ". Run make dist.");
}

// What a renderer does when ImGui asks it to make, change or drop a texture.
void take_textures() {
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    const bool is_dropped = texture->Status == ImTextureStatus_WantDestroy ||
                            texture->Status == ImTextureStatus_Destroyed;
    texture->SetTexID(is_dropped ? ImTextureID_Invalid : 2);
    texture->SetStatus(is_dropped ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
  }
}

bool has_finite_shapes() {
  return std::ranges::all_of(ImGui::GetDrawData()->CmdLists, [](const ImDrawList* list) {
    return std::ranges::all_of(list->VtxBuffer, [](const ImDrawVert& corner) {
      return std::isfinite(corner.pos.x + corner.pos.y);
    });
  });
}

} // namespace

bool spells_nan(std::string_view words) {
  const auto is_letter = [words](size_t at) {
    return at < words.size() && std::isalpha(static_cast<unsigned char>(words[at])) != 0;
  };
  return std::ranges::any_of(std::array{"nan", "inf"}, [&](const char* word) {
    const size_t at = words.find(word);
    return at != std::string_view::npos && !is_letter(at - 1) && !is_letter(at + 3);
  });
}

Stand::Stand() {
  platform::Display::open();
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ui::Theme& theme = display.edit_theme();
  add_font(theme, ui::Face::mono, "mono", 1.32F);
  add_font(theme, ui::Face::sans, "sans", 1.21F);
  add_font(theme, ui::Face::sans, "japanese", 1.395F);
  // ImGui skips whatever is transparent.
  for (size_t color = 0; color < sizeof(ui::Colors) / sizeof(ui::Rgba); color++) {
    theme.set_color(color, 0xFF808080);
  }
  theme.on_text = note_text;
  display.edit_view() = {.width = 748, .tallest_stage = 388};
  session.connect_code(
      [this](CodeRequest request, std::string_view bytes) { return bench.answer(request, bytes); });
}

Stand::~Stand() {
  ImGui::DestroyContext();
}

std::string Stand::draw() {
  transcript() = {};
  display.draw(session, 1);
  take_textures();
  if (!has_finite_shapes()) {
    return "a shape at no finite place";
  }
  uint16_t bits = 0;
  for (const Bgr555 pixel : session.screen().pixels()) {
    bits |= pixel;
  }
  // A program may write the unused top bit.
  return bits >= 0x8000 && session.spec().name != "code" ? "a 16-bit colour" : transcript().fault;
}

const std::vector<Label>& Stand::labels() {
  return transcript().labels;
}

} // namespace subpixel::testing
