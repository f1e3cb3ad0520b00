// Defines DisplayCalls of web/core/bridge/calls.ts.
#include "bridge/display_calls.hpp"

#include "platform/app.hpp"

namespace subpixel {

using platform::app;

std::optional<std::string> bridge::open_display() {
  platform::Display::open();
  return app().window.open() ? std::nullopt : std::optional<std::string>("SDL has no renderer");
}

void bridge::draw_in_software() {
  app().window.draw_in_software();
  app().display.request_frames();
}

void bridge::add_font(bool is_mono, std::string_view ttf, double line_per_em) {
  const ui::Face face = is_mono ? ui::Face::mono : ui::Face::sans;
  app().display.edit_theme().add_font(face, ttf, static_cast<float>(line_per_em));
}

void bridge::set_color(int index, int rgba) {
  app().display.edit_theme().set_color(static_cast<size_t>(index), static_cast<ui::Rgba>(rgba));
}

void bridge::set_room(double width, double tallest_stage, double pixel_ratio, bool folds) {
  ui::View& view = app().display.edit_view();
  view.width = width;
  view.tallest_stage = tallest_stage;
  view.pixel_ratio = pixel_ratio;
  view.folds = folds;
}

void bridge::show_parts(bool controls, bool figures) {
  ui::View& view = app().display.edit_view();
  view.shows_controls = controls;
  view.shows_figures = figures;
}

void bridge::set_fit(double height, double zoom, bool has_transport) {
  ui::View& view = app().display.edit_view();
  view.height = height;
  view.zoom = zoom;
  view.shows_transport = has_transport;
}

void bridge::offer(std::string_view ids) {
  app().display.edit_view().offer = ui::Offer(ids);
}

void bridge::enlarge_figure(std::string_view id) {
  app().display.edit_view().enlarged = id;
}

void bridge::move_pointer(double x, double y, bool is_touch) {
  app().display.move_pointer({x, y}, is_touch);
}

void bridge::press_pointer(bool is_down) {
  app().display.press_pointer(is_down);
}

void bridge::remove_pointer() {
  app().display.remove_pointer();
}

void bridge::activate(std::string_view action) {
  app().display.activate(std::string(action));
}

int bridge::poll_input(int page_keys, bool is_stepping) {
  InputFrame on_page = app().display.pointer_input();
  on_page.keys = static_cast<uint16_t>(page_keys & key::all);
  app().input = app().mixer.mix(on_page, is_stepping);
  return app().input.keys | app().mixer.pad_keys();
}

bool bridge::tick(double elapsed_ms) {
  platform::App& engine = app();
  engine.console.tick(elapsed_ms, engine.input);
  if (engine.display.is_out_of_date(engine.session)) {
    const platform::CanvasSize size =
        engine.display.draw(engine.session, engine.window.screen_texture());
    engine.window.present(size, engine.session.screen(), engine.display.theme().colors.surface);
  }
  return engine.console.is_busy() || engine.display.is_out_of_date(engine.session);
}

std::optional<bridge::Layout> bridge::new_layout() {
  return app().display.take_new_layout();
}

} // namespace subpixel
