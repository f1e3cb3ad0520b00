#include "ui/controls.hpp"

#include "ui/slider.hpp"

namespace subpixel::ui {
namespace {

constexpr double choice_height = 58;
constexpr double number_height = 46;
constexpr double column_gap = 16;
constexpr double narrowest_column = 150;

void draw_choice(Context& ui, const Parameter& parameter, Rect box) {
  const std::string name(parameter.name);
  ui.paint.text(box.cut_top(22), ui.say(parameter.label), {.color = ui.colors.muted, .size = 12});

  Rect row = box.cut_top(30);
  ui.paint.fill(row, ui.colors.sunken, 8);
  const double width = row.width / static_cast<double>(parameter.options.size());
  for (const Option& option : parameter.options) {
    const Rect segment = row.cut_left(width);
    const Grip grip = ui.grip("option:" + name + ":" + std::string(option.name), segment);
    const bool is_chosen = ui.values.text(name) == option.name;
    if (is_chosen || grip.is_hovered) {
      ui.paint.fill(segment.inset(2, 2), is_chosen ? ui.colors.accent : ui.colors.rule, 6);
    }
    ui.paint.text(segment.inset(4, 0), ui.say(option.label),
                  {is_chosen ? ui.colors.on_accent : ui.colors.text, Align::middle});
    if (grip.is_clicked) {
      ui.change({{name, std::string(option.name)}});
    }
  }
}

void draw_number(Context& ui, const Parameter& parameter, Rect box) {
  const std::string name(parameter.name);
  Rect heading = box.cut_top(24);
  ui.place("field:" + name, heading.cut_right(heading.width < 200 ? 70 : 84));
  heading.cut_right(4);

  const TextStyle label_style{ui.colors.text};
  const TextStyle unit_style{.color = ui.colors.muted, .size = 11};
  const char* label = ui.say(parameter.label);
  const char* unit = ui.say(parameter.unit);
  ui.paint.text(heading, label, label_style);
  heading.cut_left(ui.paint.text_width(label, label_style) + 6);
  if (ui.paint.text_width(unit, unit_style) <= heading.width) {
    ui.paint.text(heading, unit, unit_style);
  }

  const double position = slider_position(parameter, ui.values.number(name));
  const double origin = slider_position(parameter, 0);
  if (const auto wanted = slider(ui, "slider:" + name, box, position, origin)) {
    ui.change({number_edit(name, slider_value(parameter, *wanted))});
  }
}

bool is_offered(const Context& ui, const Parameter& parameter, const ControlList& offered) {
  const bool is_listed = !offered || std::ranges::find(*offered, parameter.name) != offered->end();
  return is_listed && ui.values.holds(parameter.shown_if);
}

} // namespace

double draw_controls(Context& ui, Rect area, const ControlList& offered) {
  const bool has_two_columns = area.width >= 2 * narrowest_column + column_gap;
  const double column_width = has_two_columns ? (area.width - column_gap) / 2 : area.width;

  // A control takes the free half of the last row only beside its own kind, so labels line up.
  double row_top = area.top;
  double bottom = area.top;
  std::optional<bool> free_half_is_for_choice;
  for (const Parameter& parameter : ui.values.parameters()) {
    if (!is_offered(ui, parameter, offered)) {
      continue;
    }
    const bool is_choice = parameter.kind == ParameterKind::choice;
    const bool joins_row = free_half_is_for_choice == is_choice;
    if (!joins_row) {
      row_top = bottom;
      bottom += is_choice ? choice_height : number_height;
    }
    free_half_is_for_choice =
        has_two_columns && !joins_row ? std::optional(is_choice) : std::nullopt;

    const double left = joins_row ? area.right() - column_width : area.left;
    const Rect box{left, row_top, column_width, bottom - row_top};
    if (is_choice) {
      draw_choice(ui, parameter, box);
    } else {
      draw_number(ui, parameter, box);
    }
  }
  return bottom - area.top;
}

} // namespace subpixel::ui
