#include "labs/fixed/steps.hpp"

#include "engine/number_text.hpp"
#include "labs/fixed/text.hpp"

namespace subpixel::fixed {
namespace {

Step operand_line(Language language, const Values& values, const char* name,
                  const Operand& operand) {
  const Text& pattern = operand.has_wrapped ? text::operand_wraps : text::operand;
  return {fill_in(pattern.in(language), {name, values.text(name), std::to_string(operand.raw)}),
          operand.has_wrapped};
}

std::array<Step, 2> step_lines(Language language, const Working& work) {
  const std::string a = std::to_string(work.a.raw);
  const std::string b = std::to_string(work.b.raw);
  const std::string first = std::to_string(work.first);
  const std::string second = std::to_string(work.second);
  const std::string bits = std::to_string(work.bits);
  const auto line = [&](const Text& pattern, std::initializer_list<std::string_view> numbers) {
    return Step{fill_in(pattern.in(language), numbers)};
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
            Step{line(text::shift_forgotten, {bits}).words, work.bits > 0}};
  case Operation::divide:
    break;
  }
  return {line(text::shift_left, {bits, first}), work.divides_by_zero
                                                     ? Step{text::by_zero.in(language), true}
                                                     : line(text::divide, {first, b, second})};
}

Step result_line(Language language, const Working& work) {
  if (work.divides_by_zero) {
    return {text::no_result.in(language), true};
  }
  const bool differs = work.result != work.second;
  const Text& of_kernel = differs ? text::result_wraps : text::result;
  return {fill_in((work.is_result_written ? text::result_written : of_kernel).in(language),
                  {std::to_string(work.result), std::to_string(1 << work.bits),
                   format_number(work.value())}),
          differs};
}

Step error_line(Language language, const Working& work) {
  if (work.divides_by_zero) {
    return {};
  }
  const std::string error = format_number(work.error());
  return {error == "0" ? text::no_error.in(language)
                       : fill_in(text::error.in(language), {format_number(work.exact), error}),
          work.overflows};
}

Step at(int frame, Step step) {
  step.frame = frame;
  return step;
}

} // namespace

std::array<Step, row_count + 1> steps_of(const Working& work, const Values& values,
                                         Language language) {
  const auto [first, second] = step_lines(language, work);
  return {operand_line(language, values, "a", work.a),
          operand_line(language, values, "b", work.b),
          at(stage::first_step, first),
          at(stage::second_step, second),
          at(stage::result, result_line(language, work)),
          at(stage::error, error_line(language, work))};
}

} // namespace subpixel::fixed
