#include "labs/fixed/steps.hpp"

#include "base/number_text.hpp"

namespace subpixel::fixed {
namespace {

Step operand_line(const Values& values, const char* name, const Operand& operand, int bits) {
  const Text pattern = operand.has_wrapped ? tr("fixed.panel.operandWraps", "name", "value", "raw")
                                           : tr("fixed.panel.operand", "name", "value", "raw");
  return {translate(pattern,
                    {name, operand_text(values, name, operand, bits), std::to_string(operand.raw)}),
          operand.has_wrapped};
}

// A product that overflows is past mending by a shift, so only the overflow is blamed.
Step unshifted_line(const Working& work) {
  if (work.result != work.second) {
    return {translate(tr("fixed.panel.tooLarge")), true};
  }
  if (work.bits == 0) {
    return {translate(tr("fixed.panel.noShiftNeeded"))};
  }
  return {translate(tr("fixed.panel.shiftForgotten", "scale"), {std::to_string(1 << work.bits)}),
          true};
}

std::array<Step, 2> step_lines(const Working& work) {
  const std::string a = std::to_string(work.a.raw);
  const std::string b = std::to_string(work.b.raw);
  const std::string first = std::to_string(work.first);
  const std::string second = std::to_string(work.second);
  const std::string bits = std::to_string(work.bits);
  const auto line = [&](const Text& pattern, TextArguments numbers) {
    return Step{translate(pattern, numbers)};
  };

  switch (work.operation) {
  case Operation::add:
    return {line(tr("fixed.panel.add", "a", "b", "result"), {a, b, first}),
            line(tr("fixed.panel.noShiftNeeded"), {})};
  case Operation::subtract:
    return {line(tr("fixed.panel.subtract", "a", "b", "result"), {a, b, first}),
            line(tr("fixed.panel.noShiftNeeded"), {})};
  case Operation::multiply_rounded:
    return {line(tr("fixed.panel.roundA", "result"), {first}),
            line(tr("fixed.panel.multiply", "a", "b", "result"), {first, b, second})};
  case Operation::multiply_wide:
    return {line(tr("fixed.panel.multiply", "a", "b", "result"), {a, b, first}),
            line(tr("fixed.panel.shiftRight", "bits", "result"), {bits, second})};
  case Operation::multiply_raw:
    return {line(tr("fixed.panel.multiply", "a", "b", "result"), {a, b, first}),
            unshifted_line(work)};
  case Operation::divide:
    break;
  }
  return {line(tr("fixed.panel.shiftLeft", "bits", "result"), {bits, first}),
          work.divides_by_zero
              ? Step{translate(tr("fixed.panel.byZero")), true}
              : line(tr("fixed.panel.divide", "a", "b", "result"), {first, b, second})};
}

Step result_line(const Working& work) {
  if (work.divides_by_zero) {
    return {translate(tr("fixed.panel.noResult")), true};
  }
  const auto wanted = static_cast<fix>(work.second);
  if (work.is_result_written && work.result != wanted) {
    return {translate(tr("fixed.panel.resultWrong", "wanted", "raw"),
                      {std::to_string(wanted), std::to_string(work.result)}),
            true};
  }
  const bool differs = work.result != work.second;
  const Text of_kernel = differs ? tr("fixed.panel.resultWraps", "raw", "scale", "value")
                                 : tr("fixed.panel.result", "raw", "scale", "value");
  return {translate(work.is_result_written
                        ? tr("fixed.panel.resultWritten", "raw", "scale", "value")
                        : of_kernel,
                    {std::to_string(work.result), std::to_string(1 << work.bits),
                     format_number(work.value())}),
          differs};
}

Step error_line(const Working& work) {
  if (work.divides_by_zero) {
    return {};
  }
  if (work.overflows) {
    return {translate(tr("fixed.panel.exact", "exact"), {format_number(work.exact)})};
  }
  const std::string error = format_number(work.error());
  return {error == "0" ? translate(tr("fixed.panel.noError"))
                       : translate(tr("fixed.panel.error", "exact", "error"),
                                   {format_number(work.exact), error})};
}

Step at(int frame, Step step) {
  step.frame = frame;
  return step;
}

} // namespace

std::string operand_text(const Values& values, const char* name, const Operand& operand, int bits) {
  const std::string typed = values.text(name);
  const bool is_exact = fix_to_decimal(operand.raw, bits) == operand.typed;
  return is_exact && typed.find('/') != std::string::npos
             ? std::to_string(operand.raw) + "/" + std::to_string(1 << bits)
             : typed;
}

std::array<Step, row_count + 1> steps_of(const Working& work, const Values& values) {
  const Step a = operand_line(values, "a", work.a, work.bits);
  const Step b = operand_line(values, "b", work.b, work.bits);
  if (work.has_stopped) {
    return {a, b, Step{translate(tr("fixed.panel.stopped")), true}};
  }
  const auto [first, second] = step_lines(work);
  return {a,
          b,
          at(stage::first_step, first),
          at(stage::second_step, second),
          at(stage::result, result_line(work)),
          at(stage::error, error_line(work))};
}

} // namespace subpixel::fixed
