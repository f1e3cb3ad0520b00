#include "labs/fixed/panel_working.hpp"

#include "engine/number_text.hpp"
#include "labs/fixed/text.hpp"

namespace subpixel::fixed {
namespace {

struct Line {
  std::string words;
  bool is_fault = false;
};

Line operand_line(const ui::Context& ui, const char* name, const Operand& operand) {
  const Text& pattern = operand.has_wrapped ? text::operand_wraps : text::operand;
  return {fill_in(ui.say(pattern), {name, ui.values.text(name), std::to_string(operand.raw)}),
          operand.has_wrapped};
}

std::array<Line, 2> step_lines(const ui::Context& ui, const Working& work) {
  const std::string a = std::to_string(work.a.raw);
  const std::string b = std::to_string(work.b.raw);
  const std::string first = std::to_string(work.first);
  const std::string second = std::to_string(work.second);
  const std::string bits = std::to_string(work.bits);
  const auto line = [&](const Text& pattern, std::initializer_list<std::string_view> numbers) {
    return Line{fill_in(ui.say(pattern), numbers)};
  };

  switch (work.operation) {
  case Operation::add:
    return {line(text::add, {a, b, first}), line(text::no_shift_needed, {})};
  case Operation::subtract:
    return {line(text::subtract, {a, b, first}), line(text::no_shift_needed, {})};
  case Operation::multiply_rounded:
    return {line(text::round_a, {first}), line(text::multiply, {first, b, second})};
  case Operation::multiply_wide:
    return {line(text::multiply, {a, b, first}), line(text::shift_right, {bits, second})};
  case Operation::multiply_raw:
    return {line(text::multiply, {a, b, first}),
            Line{line(text::shift_forgotten, {bits}).words, work.bits > 0}};
  case Operation::divide:
    break;
  }
  return {line(text::shift_left, {bits, first}), work.divides_by_zero
                                                     ? Line{ui.say(text::by_zero), true}
                                                     : line(text::divide, {first, b, second})};
}

Line result_line(const ui::Context& ui, const Working& work) {
  if (work.divides_by_zero) {
    return {ui.say(text::no_result), true};
  }
  const bool wraps = work.result != work.second;
  return {fill_in(ui.say(wraps ? text::result_wraps : text::result),
                  {std::to_string(work.result), std::to_string(1 << work.bits),
                   format_number(work.value())}),
          wraps};
}

Line error_line(const ui::Context& ui, const Working& work) {
  if (work.divides_by_zero) {
    return {};
  }
  const std::string error = format_number(work.error());
  return {error == "0" ? ui.say(text::no_error)
                       : fill_in(ui.say(text::error), {format_number(work.exact), error}),
          work.overflows};
}

} // namespace

void draw_working(ui::Context& ui, const ui::Stage& screen, const Model& model) {
  const Working& work = model.working();
  const auto [first, second] = step_lines(ui, work);
  const std::array<std::pair<int, Line>, row_count + 1> lines{{
      {0, operand_line(ui, "a", work.a)},
      {0, operand_line(ui, "b", work.b)},
      {stage::first_step, first},
      {stage::second_step, second},
      {stage::result, result_line(ui, work)},
      {stage::error, error_line(ui, work)},
  }};

  const double size = std::clamp(7.5 * screen.pixel(), 12.0, 22.0);
  double top = 2;
  for (const auto& [frame, line] : lines) {
    const ui::Rect box = screen.box_of({8, top, Screen::width - 16, text_height - 3});
    top += row_height;
    if (!model.has_reached(frame)) {
      ui.paint.text(box, ui.say(text::step_on),
                    {.color = ui::faded(ui.colors.on_bezel, 0.7), .size = size});
      return;
    }
    ui.paint.text(box, line.words,
                  {.color = to_rgba(line.is_fault ? ink::pink : ink::white), .size = size});
  }
}

} // namespace subpixel::fixed
