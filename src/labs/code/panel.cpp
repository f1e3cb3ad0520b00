// The editor and what it shows are HTML (web/app/editor), because ImGui has no input method in a
// browser.
#include "ui/panel.hpp"

#include "labs/code/model.hpp"

namespace subpixel::code {
namespace {

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    // VRAM starts black, as the bezel is.
    ui.paint.outline(stage.screen().inset(-1, -1), ui::faded(ui.colors.on_bezel, 0.3));
    static_cast<void>(ui.session.screen());
    const Blank blank = ui::model_of<Model>(ui).blank();
    if (blank == Blank::does_not_compile) {
      stage.label({0, 73, 240, 14}, translate(tr("code.panel.hasError")), ink::pink,
                  ui::Align::middle);
    } else if (blank == Blank::display_off) {
      stage.label({0, 66, 240, 14}, translate(tr("code.panel.displayOff")), ink::white,
                  ui::Align::middle);
      stage.label({0, 82, 240, 12}, translate(tr("code.panel.howToTurnOn")), ink::violet,
                  ui::Align::middle);
    }
  }

  void use_spare_room(ui::Context& ui, ui::Rect room) override {
    ui.place("html:code-results", room);
  }

  std::vector<ui::Figure> figures(ui::Context& /*ui*/, double /*width*/) override {
    return {};
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::code
