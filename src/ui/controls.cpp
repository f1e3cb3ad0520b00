#include "ui/controls.hpp"

#include <algorithm>
#include <cmath>

#include "ui/slider.hpp"

namespace subpixel::ui {
namespace {

constexpr double control_gap = 12;
constexpr double narrowest_column = 150;
constexpr double slider_height = 46;
constexpr double choice_height = 56;

// A row is two or four units wide.
struct Shape {
  int units;
  double height;
};

using Options = std::span<const Option* const>;

// More than four options take two rows.
size_t rows_of(Options options) {
  return options.size() > 4 ? 2 : 1;
}

Shape shape_of(const Control& control) {
  const bool is_choice = !control.options.empty();
  if (control.is_compact) {
    const int for_choice = control.options.size() > 2 ? 4 : 2;
    return {is_choice ? for_choice : 1, 32};
  }
  if (!is_choice) {
    return {2, slider_height};
  }
  return rows_of(control.options) == 1 ? Shape{2, choice_height} : Shape{4, 86};
}

double width_of(const Context& ui, Options options, double size) {
  double width = 0;
  for (const Option* option : options) {
    width += ui.paint.text_width(ui.label_of(*option), {.size = size});
  }
  return width;
}

// Each segment is as wide as its label, with an equal share of what is left over.
void draw_row_of_segments(Context& ui, const std::string& name, Options options, Rect row,
                          double size) {
  const auto count = static_cast<double>(options.size());
  while (size > 9 && width_of(ui, options, size) + 10 * count > row.width) {
    size--;
  }
  const double padding = (row.width - width_of(ui, options, size)) / count;
  for (const Option* each : options) {
    const Option& option = *each;
    const Rect segment = row.cut_left(width_of(ui, {&each, 1}, size) + padding);
    const Grip grip = ui.grip("option:" + name + ":" + std::string(option.name), segment);
    const bool is_chosen = ui.values.text(name) == option.name;
    if (is_chosen || grip.is_hovered) {
      ui.paint.fill(segment.inset(2, 2), is_chosen ? ui.colors.accent : ui.colors.rule, 6);
    }
    ui.paint.text(segment, ui.label_of(option),
                  {.color = is_chosen ? ui.colors.on_accent : ui.colors.text,
                   .align = Align::middle,
                   .size = size});
    if (grip.is_clicked) {
      ui.change({{name, std::string(option.name)}});
    }
  }
}

void draw_segments(Context& ui, const Parameter& parameter, Options options, Rect box) {
  const size_t rows = rows_of(options);
  const size_t columns = (options.size() + rows - 1) / rows;
  const double height = box.height / static_cast<double>(rows);
  ui.paint.fill(box, ui.colors.sunken, 8);
  for (Options left = options; !left.empty();) {
    const Options row = left.first(std::min(columns, left.size()));
    draw_row_of_segments(ui, std::string(parameter.name), row, box.cut_top(height),
                         parameter.compact ? 12 : 13);
    left = left.subspan(row.size());
  }
}

void draw_choice(Context& ui, const Parameter& parameter, Options options, Rect box) {
  const TextStyle label_style{.color = ui.colors.muted, .size = 12};
  if (!parameter.compact) {
    ui.paint.text(box.cut_top(20), translate(parameter.label), label_style);
    box.cut_bottom(6);
    draw_segments(ui, parameter, options, box);
    return;
  }
  const double padding = 13 * static_cast<double>(options.size());
  box = box.inset(0, 3);
  draw_segments(ui, parameter, options, box.cut_right(width_of(ui, options, 12) + padding));
  box.cut_right(4);
  ui.paint.text(box, translate(parameter.label), label_style);
}

// The label, the unit if it fits, and a field that grows with a long value.
void draw_heading(Context& ui, const Parameter& parameter, Rect heading) {
  const TextStyle label_style{ui.colors.text};
  const TextStyle unit_style{.color = ui.colors.muted, .size = 11};
  const char* label = translate(parameter.label);
  const char* unit = translate(parameter.unit);
  const double label_width = ui.paint.text_width(label, label_style) + 5;

  const double value_width =
      ui.paint.text_width(ui.values.text(parameter.name), {.face = Face::mono});
  const double wanted = std::max(parameter.compact ? 64.0 : 72.0, value_width + 18);
  const double field_width = std::max(38.0, std::min(wanted, heading.width - label_width));
  ui.place("field:" + std::string(parameter.name), heading.cut_right(field_width));
  heading.cut_right(4);

  ui.paint.text(heading, label, label_style);
  heading.cut_left(label_width);
  if (!parameter.compact && ui.paint.text_width(unit, unit_style) <= heading.width) {
    ui.paint.text(heading, unit, unit_style);
  }
}

void draw_number(Context& ui, const Control& control, Rect box) {
  const Parameter& parameter = *control.parameter;
  if (control.is_compact) {
    draw_heading(ui, parameter, box.inset(0, 4));
    return;
  }
  const std::string name(parameter.name);
  draw_heading(ui, parameter, box.cut_top(24));
  const double position = slider_position(parameter, ui.values.number(name));
  const double origin = slider_position(parameter, 0);
  if (const auto wanted = slider(ui, "slider:" + name, box, position, origin)) {
    ui.change({number_edit(name, slider_value(parameter, *wanted))});
  }
}

// The option in use is always among them.
std::vector<const Option*> options_on_show(const Context& ui, const Parameter& parameter) {
  std::vector<const Option*> options;
  for (const Option& option : parameter.options) {
    if (ui.offer.has("control", parameter.name) || ui.values.text(parameter.name) == option.name ||
        ui.offer.has("control", fill_in("{0}:{1}", {parameter.name, option.name}))) {
      options.push_back(&option);
    }
  }
  return options;
}

// A box for each control.
std::vector<Rect> boxes_of(std::span<const Control> controls, Rect area) {
  const bool is_lone_slider = controls.size() == 1 && shape_of(controls[0]).height > 32;
  const bool has_columns = area.width >= 2 * narrowest_column + control_gap && !is_lone_slider;
  const int units_a_row = has_columns ? 4 : 2;
  const double pitch = (area.width + control_gap) / units_a_row;

  // A control joins the last row only beside others of about its height, so that labels line up.
  std::vector<Rect> boxes;
  Rect row{area.left, area.top, area.width, 0};
  int units_used = 0;
  for (const Control& control : controls) {
    Shape shape = shape_of(control);
    shape.units = std::min(shape.units, units_a_row);
    const bool is_alike = std::abs(shape.height - row.height) <= choice_height - slider_height;
    if (!is_alike || units_used + shape.units > units_a_row) {
      row = {area.left, row.bottom(), area.width, 0};
      units_used = 0;
    }
    row.height = std::max(row.height, shape.height);
    boxes.push_back(
        {row.left + pitch * units_used, row.top, pitch * shape.units - control_gap, shape.height});
    units_used += shape.units;
  }
  return boxes;
}

} // namespace

std::vector<Control> controls_on_show(const Context& ui) {
  std::vector<Control> controls;
  for (const Parameter& parameter : ui.values.parameters()) {
    // A list of controls needs no pages.
    const bool applies = ui.values.unmet_need(parameter) == nullptr &&
                         (!ui.offer.has_all("control") || ui.values.holds(parameter.shown_if));
    if (!applies || parameter.kind == ParameterKind::text) {
      continue;
    }
    Control control{&parameter, options_on_show(ui, parameter), parameter.compact};
    if (ui.offer.has("control", parameter.name) || control.options.size() > 1) {
      controls.push_back(std::move(control));
    }
  }
  // A number that is alone has room for a slider.
  if (controls.size() == 1 && controls[0].options.empty()) {
    controls[0].is_compact = false;
  }
  return controls;
}

double height_of_controls(std::span<const Control> controls, double width) {
  double height = 0;
  for (const Rect box : boxes_of(controls, {0, 0, width, 0})) {
    height = std::max(height, box.bottom());
  }
  return height;
}

void draw_controls(Context& ui, Rect area, std::span<const Control> controls) {
  const std::vector<Rect> boxes = boxes_of(controls, area);
  for (size_t i = 0; i < controls.size(); i++) {
    const Parameter& parameter = *controls[i].parameter;
    ui.place("control:" + std::string(parameter.name), boxes[i]);
    if (parameter.kind == ParameterKind::choice) {
      draw_choice(ui, parameter, controls[i].options, boxes[i]);
    } else {
      draw_number(ui, controls[i], boxes[i]);
    }
  }
}

} // namespace subpixel::ui
