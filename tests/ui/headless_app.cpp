#include "ui/headless_app.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <imgui_internal.h>

#include "support/exercises.hpp"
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

// As the site ships them, cut down: each font whose file's name begins so. The share is their line
// over their em.
int add_fonts(ui::Theme& theme, ui::Face face, const std::string& name, float line_per_em) {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(ASSET_FOLDER)) {
    const std::string file = entry.path().filename();
    if (file.starts_with("lab-" + name) && file.ends_with(".ttf")) {
      std::ostringstream bytes;
      bytes << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      theme.add_font(face, bytes.str(), line_per_em);
      count++;
    }
  }
  return count;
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

// A field that ImGui reads and never set then has the same bad value in every run.
void* allocate_dirty(size_t size, void* /*user*/) {
  return std::memset(::operator new(size), 0x55, size);
}

void release(void* block, void* /*user*/) {
  ::operator delete(block);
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

HeadlessApp::HeadlessApp() {
  ImGui::SetAllocatorFunctions(allocate_dirty, release);
  platform::Display::open();
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ui::Theme& theme = display.edit_theme();
  if (add_fonts(theme, ui::Face::mono, "mono", 1.32F) == 0) {
    FAIL("dist/ has no fonts. Run make dist.");
  }
  add_fonts(theme, ui::Face::sans, "sans", 1.21F);
  add_fonts(theme, ui::Face::sans, "extra", 1.395F);
  // ImGui skips whatever is transparent.
  for (size_t color = 0; color < sizeof(ui::Colors) / sizeof(ui::Rgba); color++) {
    theme.set_color(color, 0xFF808080);
  }
  theme.on_text = note_text;
  display.edit_view() = {.width = 748, .tallest_stage = 388};
  session.connect_code(requests_to(bench));
}

HeadlessApp::~HeadlessApp() {
  ImGui::DestroyContext();
}

std::string HeadlessApp::draw() {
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

const std::vector<Label>& HeadlessApp::labels() {
  return transcript().labels;
}

} // namespace subpixel::testing
