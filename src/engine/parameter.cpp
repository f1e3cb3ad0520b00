#include "engine/parameter.hpp"

#include <algorithm>
#include <cmath>

#include "base/number_text.hpp"
#include "engine/messages.hpp"

namespace subpixel {
namespace {

std::string what_it_takes(const Parameter& parameter) {
  if (parameter.kind == ParameterKind::choice) {
    std::string names;
    for (const Option& option : parameter.options) {
      append_to_list(names, option.name);
    }
    return translate(messages::takes_choice, {parameter.name, names});
  }
  const Text takes =
      parameter.kind == ParameterKind::whole ? messages::takes_whole : messages::takes_real;
  return translate(takes, {parameter.name, format_number(parameter.range.min),
                           format_number(parameter.range.max)});
}

bool is_in_range(const Parameter& parameter, double value) {
  return value >= parameter.range.min && value <= parameter.range.max;
}

// "2,048" is whichever of 2048 and 2.048 the parameter can be. Empty if it can be both.
std::optional<TypedNumber> read_for(const Parameter& parameter, std::string_view typed) {
  const std::string text = without_unit(typed, parameter.unit.symbol);
  const bool has_comma = text.find(',') != std::string::npos;
  const TypedNumber decimal = read_number(text, Grouping::none);
  const TypedNumber thousands = read_number(text, Grouping::thousands);
  if (parameter.kind == ParameterKind::whole) {
    return has_comma || parameter.range.max >= 1000 ? thousands : decimal;
  }
  if (!has_comma || thousands.value == decimal.value || !is_in_range(parameter, thousands.value)) {
    return decimal;
  }
  return is_in_range(parameter, decimal.value) ? std::nullopt : std::optional(thousands);
}

// These two return what is wrong with the text, or null.

const Text* read_choice(const Parameter& parameter, std::string_view typed, Value& value) {
  std::string name = plain_ascii(typed);
  const bool is_switch = parameter.options.data() == off_or_on.data();
  if (is_switch && (name == "true" || name == "1")) {
    name = "on";
  } else if (is_switch && (name == "false" || name == "0")) {
    name = "off";
  }
  const auto found = std::ranges::find(parameter.options, name, &Option::name);
  if (found == parameter.options.end()) {
    return &messages::not_an_option;
  }
  value = {.number = {found - parameter.options.begin()}};
  return nullptr;
}

const Text* read_quantity(const Parameter& parameter, std::string_view typed, Value& value) {
  const bool is_whole = parameter.kind == ParameterKind::whole;
  const std::optional<TypedNumber> found = read_for(parameter, typed);
  if (!found) {
    return &messages::ambiguous;
  }
  const TypedNumber read = *found;
  if (read.fault == NumberFault::not_a_number) {
    return &messages::not_a_number;
  }
  if (read.fault == NumberFault::divides_by_zero) {
    return &messages::divides_by_zero;
  }
  if (!is_in_range(parameter, read.value)) {
    return &messages::out_of_range;
  }
  const Fraction number = Fraction::from_double(read.value);
  if (is_whole && !number.is_whole()) {
    return &messages::not_whole;
  }
  value = {.number = number, .typed_as_fraction = read.has_slash && !number.is_whole()};
  return nullptr;
}

// On a logarithmic slider the step grows with the value, to keep two significant digits.
double step_at(const Parameter& parameter, double value) {
  if (!parameter.logarithmic) {
    return parameter.step;
  }
  return std::max(parameter.step, std::pow(10.0, std::floor(std::log10(value)) - 1));
}

double snapped(const Parameter& parameter, double value) {
  const double step = step_at(parameter, value);
  return std::clamp(std::round(value / step) * step, parameter.range.min, parameter.range.max);
}

} // namespace

Refusal read_value(const Parameter& parameter, std::string_view typed, Value& value) {
  const Text* fault = nullptr;
  if (typed.size() > longest_typed_value) {
    fault = &messages::too_long;
  } else if (plain_ascii(typed).empty()) {
    fault = &messages::no_value;
  } else if (parameter.kind == ParameterKind::choice) {
    fault = read_choice(parameter, typed, value);
  } else {
    fault = read_quantity(parameter, typed, value);
  }
  if (fault == nullptr) {
    return std::nullopt;
  }
  const auto reading = [&](Grouping grouping) {
    const std::string text = without_unit(typed, parameter.unit.symbol);
    return format_number(read_number(text, grouping).value);
  };
  return what_it_takes(parameter) +
         translate(*fault, {excerpt(typed), reading(Grouping::thousands), reading(Grouping::none)});
}

Refusal refuse_long_text(std::string_view name, std::string_view text, size_t longest) {
  if (text.size() <= longest) {
    return std::nullopt;
  }
  return translate(messages::takes_text, {name, std::to_string(longest)});
}

std::string write_value(const Parameter& parameter, const Value& value) {
  const Fraction& number = value.number;
  if (parameter.kind == ParameterKind::choice) {
    return std::string(parameter.options[static_cast<size_t>(number.numerator)].name);
  }
  if (value.typed_as_fraction || !number.is_decimal()) {
    return std::to_string(number.numerator) + "/" + std::to_string(number.denominator);
  }
  return format_number(number.to_double(), Fraction::decimal_places);
}

double slider_position(const Parameter& parameter, double value) {
  const auto [min, max] = parameter.slider_range();
  value = std::clamp(value, min, max);
  if (parameter.logarithmic) {
    return std::log(value / min) / std::log(max / min);
  }
  return (value - min) / (max - min);
}

double slider_value(const Parameter& parameter, double position) {
  const auto [min, max] = parameter.slider_range();
  position = std::clamp(position, 0.0, 1.0);
  if (parameter.logarithmic) {
    return snapped(parameter, min * std::pow(max / min, position));
  }
  return snapped(parameter, min + (max - min) * position);
}

double nudged_value(const Parameter& parameter, double value, int steps) {
  const int direction = steps < 0 ? -1 : 1;
  for (int i = 0; i != steps; i += direction) {
    // Just below a power of ten the step is the smaller one.
    const double step = step_at(parameter, value + direction * parameter.step / 2);
    value = snapped(parameter, value + direction * step);
  }
  return value;
}

} // namespace subpixel
