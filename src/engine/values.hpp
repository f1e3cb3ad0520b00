// The values of one lab's parameters.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/parameter.hpp"

namespace subpixel {

// Every change, from a slider, a link or the API, is text and passes the same checks.
struct Edit {
  std::string name;
  std::string text;
};

using Edits = std::vector<Edit>;

[[nodiscard]] Edit number_edit(std::string_view name, double value);

class Values {
public:
  Values() = default;
  explicit Values(std::span<const Parameter> parameters);

  // All or nothing.
  [[nodiscard]] Refusal apply(const Edits& edits);

  [[nodiscard]] std::span<const Parameter> parameters() const {
    return parameters_;
  }
  [[nodiscard]] const Parameter* find(std::string_view name) const;
  [[nodiscard]] bool holds(const Condition& condition) const;
  // The condition that keeps this parameter from having any effect now, or null. The parameter
  // "view" does not count, as it only shares the controls out among pages.
  [[nodiscard]] const Condition* unmet_need(const Parameter& parameter) const;

  // These take the name of a declared parameter. Any other is a bug, and stops the program.
  [[nodiscard]] const Parameter& parameter(std::string_view name) const;
  [[nodiscard]] Fraction fraction(std::string_view name) const;
  [[nodiscard]] double number(std::string_view name) const;
  [[nodiscard]] int whole(std::string_view name) const;
  [[nodiscard]] bool is_on(std::string_view name) const {
    return whole(name) == 1;
  }
  [[nodiscard]] std::string text(std::string_view name) const;
  // An edit to the nearest value that is in range.
  [[nodiscard]] Edit clamped_edit(std::string_view name, double value) const;

  // The enumeration must list the options in their declared order.
  template <typename Enum> [[nodiscard]] Enum choice(std::string_view name) const {
    return static_cast<Enum>(whole(name));
  }

  bool operator==(const Values& other) const {
    return values_ == other.values_ && text_ == other.text_;
  }

private:
  [[nodiscard]] size_t index_of(const Parameter& declared) const;

  std::span<const Parameter> parameters_;
  std::vector<Value> values_;
  std::string text_;
};

[[nodiscard]] std::string unknown_parameter_message(const Values& values, std::string_view name);

} // namespace subpixel
