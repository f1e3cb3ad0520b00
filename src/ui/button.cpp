#include "ui/button.hpp"

namespace subpixel::ui {

bool button(Context& ui, const std::string& name, Rect box, const std::string& label) {
  const Grip grip = ui.action(name, 0, box, label);
  ui.paint.fill(box, faded(ui.colors.accent, grip.is_hovered ? 0.85 : 1), 8);
  ui.paint.text(box.inset(6, 0), label, {ui.colors.on_accent, Align::middle});
  return grip.is_clicked;
}

} // namespace subpixel::ui
