#include "ui/lab_view.hpp"

#include "ui/transport.hpp"

namespace subpixel::ui {

void draw_lab(Context& ui, const Arrangement& parts, Panel& panel, TextureId screen_texture) {
  if (parts.bezel.width > 0) {
    Stage stage(ui, parts.bezel, parts.pixel, screen_texture);
    ui.paint.push_clip(parts.bezel);
    panel.draw_over_screen(ui, stage);
    ui.paint.pop_clip();
    ui.place("screen", stage.screen());
  }
  if (parts.transport.width > 0) {
    draw_transport(ui, parts.transport);
  }
  draw_controls(ui, parts.control_area, parts.controls);
  if (parts.spare) {
    panel.use_spare_room(ui, *parts.spare);
  }
  draw_figures(ui, parts.figure_area, parts.figures, parts.has_one_row);
}

} // namespace subpixel::ui
