#include "ui/panel.hpp"

#include <memory>

#include "base/number_text.hpp"
#include "labs/common/panel_sticks.hpp"
#include "labs/pad/layout.hpp"
#include "labs/pad/panel_figures.hpp"

namespace subpixel::pad {
namespace {

using ui::Align;
using ui::Rect;

Rect rect_of(Cell cell) {
  return {static_cast<double>(cell.left), static_cast<double>(cell.top),
          static_cast<double>(cell.width), static_cast<double>(cell.height)};
}

// While the lab is paused no input is read, so a click changes a parameter instead.
void work_buttons(ui::Context& ui, const ui::Stage& stage, size_t count) {
  for (size_t button = 0; button < std::min(count, size_t{virtual_button_count}); button++) {
    const ui::Grip grip = ui.grip("press:button" + std::to_string(button),
                                  stage.box_of(rect_of(button_cell(button, count))));
    if (grip.is_held) {
      ui.input.raw = {.source = RawInput::Source::pointer, .buttons = 1U << button};
    }
    if (grip.has_begun && !ui.session.is_playing()) {
      ui.change({number_edit("hold", ui.values.whole("hold") ^ (1 << button))});
    }
  }
}

void work_switch(ui::Context& ui, const ui::Stage& stage) {
  const Rect middle = stage.box_of(rect_of(switch_cell(Center)));
  const ui::Grip grip = ui.grip("handle:switch", Rect::around(middle.middle(), 1.6 * middle.width));
  if (!grip.is_held) {
    return;
  }
  const auto [x, y] = grip.pointer;
  const Position position =
      position_of(y < middle.top, middle.right() < x, middle.bottom() < y, x < middle.left);
  ui.input.raw = {.source = RawInput::Source::pointer, .position = position};
  if (!ui.session.is_playing()) {
    ui.change({number_edit("position", position)});
  }
}

void label_buttons(const ui::Stage& stage, const RawPad& pad, size_t count) {
  for (size_t button = 0; button < count; button++) {
    Rect cell = rect_of(button_cell(button, count));
    const auto& [is_down, label, source] = pad.buttons[button];
    std::string words = std::to_string(button);
    const Bgr555 color = is_down ? ink::background : ink::white;
    if (!label.empty() && cell.height > 20) {
      stage.label(cell.cut_bottom(16).inset(0, 1), label, color, Align::middle);
    } else if (!label.empty()) {
      words += " " + std::string(label);
    }
    stage.label(cell, words, color, Align::middle);
  }
}

void label_axes_and_switch(const ui::Stage& stage, const RawPad& pad) {
  const size_t count = std::min(pad.axes.size(), most_axes_shown);
  for (size_t axis = 0; axis < count; axis++) {
    const Rect bar = rect_of(axis_cell(axis, count));
    stage.label({bar.left - 9, bar.top, 8, bar.height}, std::to_string(axis), ink::white);
    stage.label({bar.right() + 3, bar.top, 26, bar.height}, format_fixed(pad.axes[axis].value, 3),
                ink::blue);
  }
  for (int position = Center; position <= UpLeft && !pad.switches.empty(); position++) {
    stage.label(rect_of(switch_cell(static_cast<Position>(position))), std::to_string(position),
                position == pad.position() ? ink::background : ink::white, Align::middle);
  }
}

void label_arrays(const ui::Stage& stage, const RawPad& pad) {
  const auto heading = [&](Rect box, const Text& words, size_t count, Bgr555 color) {
    stage.label(box, translate(words, {std::to_string(count)}), color);
  };
  heading({4, 1, 100, 10}, tr("pad.panel.buttons", "count"), pad.buttons.size(), ink::orange);
  heading({4, 46, 70, 10}, tr("pad.panel.stick"), 0, ink::blue);
  heading({77, 46, 80, 10}, tr("pad.panel.axes", "count"), pad.axes.size(), ink::blue);
  heading({169, 46, 68, 10}, tr("pad.panel.switches", "count"), pad.switches.size(), ink::violet);
}

void label_history(ui::Context& ui, const ui::Stage& stage) {
  if (!ui.shows("history")) {
    ui.paint.fill(stage.box_of(rect_of(history_cell).inset(-1, -1)), to_rgba(ink::background));
    return;
  }
  stage.label({4, 129, 100, 10}, translate(tr("pad.panel.history")), ink::white);
  stage.label({120, 129, 62, 10}, translate(tr("pad.panel.seenByGame")), ink::orange, Align::right);
  stage.label({184, 129, 52, 10}, translate(tr("pad.panel.notSeen")), ink::pink, Align::right);
}

class Panel final : public ui::Panel {
public:
  void draw_over_screen(ui::Context& ui, ui::Stage& stage) override {
    const RawPad pad = ui::model_of<Model>(ui).shown_pad();
    const size_t button_count = std::min(pad.buttons.size(), most_buttons_shown);
    work_buttons(ui, stage, button_count);
    work_switch(ui, stage);
    if (const auto offset = held_point(ui, stage, "stick", rect_of(stick_cell), stick_plane)) {
      ui.input.raw = pointer_at(*offset);
    }
    label_arrays(stage, pad);
    label_history(ui, stage);
    label_buttons(stage, pad, button_count);
    label_axes_and_switch(stage, pad);
    place_pad_status(ui, stage);
  }

  std::vector<ui::Figure> figures(ui::Context& ui, double /*width*/) override {
    const auto& model = ui::model_of<Model>(ui);
    switch (ui.values.choice<View>("view")) {
    case View::edges:
      return {
          {tr("pad.figures.timeline"), 340,
           [&](Rect box) { draw_timeline(ui, box, model.poller()); }},
          {tr("pad.figures.snapshots"), 150,
           [&](Rect box) { draw_snapshots(ui, box, model.poller()); }},
          {tr("pad.figures.counts"), 160, [&](Rect box) { draw_counts(ui, box, model.poller()); }}};
    case View::chords:
      return {{tr("pad.figures.masks"), 320, [&](Rect box) { draw_masks(ui, box, model); }},
              {tr("pad.figures.tests"), 220, [&](Rect box) { draw_tests(ui, box, model); }}};
    case View::switches:
      return {
          {tr("pad.figures.positions"), 340, [&](Rect box) { draw_positions(ui, box, model); }}};
    case View::pads:
      break;
    }
    // A name can be in any script, so the page writes these.
    std::vector<ui::Figure> shown{
        {tr("pad.figures.controllers"), 330, [&](Rect box) { ui.place("html:pads", box); }, 200},
        {tr("pad.figures.log"), 150, [&](Rect box) { ui.place("html:pad-log", box); }, 200}};
    if (!model.has_real_pads()) {
      shown.insert(shown.begin() + 1,
                   {tr("pad.figures.arrays"), 210,
                    [&](Rect box) { draw_arrays(ui, box, model.shown_pad()); }, 200});
    }
    return shown;
  }
};

} // namespace

std::unique_ptr<ui::Panel> make_panel() {
  return std::make_unique<Panel>();
}

} // namespace subpixel::pad
