#include "engine/values.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/number_text.hpp"
#include "engine/messages.hpp"

namespace subpixel {

Edit number_edit(std::string_view name, double value) {
  return {std::string(name), format_number(value)};
}

Values::Values(std::span<const Parameter> parameters) : parameters_(parameters) {
  for (const Parameter& declared : parameters) {
    Value& value = values_.emplace_back();
    if (declared.kind == ParameterKind::text) {
      text_ = declared.initial;
    } else if (read_value(declared, declared.initial, value)) {
      std::abort();
    }
  }
}

Refusal Values::apply(const Edits& edits) {
  Values edited = *this;
  for (const Edit& edit : edits) {
    const Parameter* declared = find(edit.name);
    if (declared == nullptr) {
      return unknown_parameter_message(*this, edit.name);
    }
    const bool is_text = declared->kind == ParameterKind::text;
    if (Refusal refusal =
            is_text ? refuse_long_text(edit.name, edit.text, longest_text)
                    : read_value(*declared, edit.text, edited.values_[index_of(*declared)])) {
      return refusal;
    }
    if (is_text) {
      edited.text_ = edit.text;
    }
  }
  *this = std::move(edited);
  return std::nullopt;
}

const Parameter* Values::find(std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  return found == parameters_.end() ? nullptr : &*found;
}

bool Values::holds(const Condition& condition) const {
  if (condition.parameter.empty()) {
    return true;
  }
  const std::string chosen = text(condition.parameter);
  // There may be several other options, with spaces between them.
  const std::string others = " " + std::string(condition.other_options) + " ";
  return chosen == condition.option || others.find(" " + chosen + " ") != std::string::npos;
}

const Condition* Values::unmet_need(const Parameter& parameter) const {
  if (parameter.shown_if.parameter != "view" && !holds(parameter.shown_if)) {
    return &parameter.shown_if;
  }
  return holds(parameter.also_if) ? nullptr : &parameter.also_if;
}

const Parameter& Values::parameter(std::string_view name) const {
  const Parameter* declared = find(name);
  if (declared == nullptr) {
    std::abort();
  }
  return *declared;
}

Fraction Values::fraction(std::string_view name) const {
  return values_[index_of(parameter(name))].number;
}

double Values::number(std::string_view name) const {
  return fraction(name).to_double();
}

int Values::whole(std::string_view name) const {
  return static_cast<int>(fraction(name).numerator);
}

std::string Values::text(std::string_view name) const {
  const Parameter& declared = parameter(name);
  return declared.kind == ParameterKind::text ? text_
                                              : write_value(declared, values_[index_of(declared)]);
}

Edit Values::clamped_edit(std::string_view name, double value) const {
  const Range range = parameter(name).range;
  return number_edit(name, std::clamp(value, range.min, range.max));
}

size_t Values::index_of(const Parameter& declared) const {
  return static_cast<size_t>(&declared - parameters_.data());
}

std::string unknown_parameter_message(const Values& values, std::string_view name) {
  std::string names;
  for (const Parameter& declared : values.parameters()) {
    append_to_list(names, declared.name);
  }
  return translate(messages::unknown_parameter, {excerpt(name), names});
}

} // namespace subpixel
