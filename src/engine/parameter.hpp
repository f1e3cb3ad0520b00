// The one declaration of a parameter. The ImGui control, the HTML control, links, the API and
// validation are all made from it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/fraction.hpp"
#include "base/text.hpp"

namespace subpixel {

// Why something was refused, in words for the user. Empty when it was not.
using Refusal = std::optional<std::string>;

// A lab has one text at most. It has no control: the page gives it an editor.
enum class ParameterKind : uint8_t { real, whole, choice, text };

// In bytes. A lab's text may be as large as a whole project.
constexpr size_t longest_text = 4'194'304;
constexpr size_t longest_function = 65'536;

class Values;

struct Option {
  std::string_view name;
  Text label;
  // For a label that depends on other parameters, as "24.8" does on the fraction bits.
  std::string (*live_label)(const Values& values) = nullptr;
};

// The options of a switch, which also takes true, false, 1 and 0.
inline constexpr auto off_or_on = std::to_array<Option>({
    {"off", tr("engine.offOrOn.off")},
    {"on", tr("engine.offOrOn.on")},
});

struct Range {
  double min = 0;
  double max = 0;
};

// Holds while the choice `parameter` is `option`, or one of `other_options`, which have spaces
// between them. An empty one always holds.
struct Condition {
  std::string_view parameter;
  std::string_view option;
  std::string_view other_options;
};

struct Parameter {
  std::string_view name;
  ParameterKind kind = ParameterKind::real;
  Text label;
  Text unit;
  std::string_view initial; // as a person would type it
  std::span<const Option> options;
  Range range;
  // The part of the range that the slider covers. Left out, it is all of it.
  Range slider;
  double step = 1; // of the slider and the arrow keys
  bool logarithmic = false;
  // On one line: a number with no slider, or a choice beside its label.
  bool compact = false;
  // It sets the run's starting conditions: changing it drops the recorded input, and starts a
  // playing lab again.
  bool restarts = false;
  Condition shown_if;
  Condition also_if;

  [[nodiscard]] Range slider_range() const {
    return slider.min == slider.max ? range : slider;
  }
};

[[nodiscard]] constexpr Parameter switch_parameter(std::string_view name, Text label,
                                                   std::string_view initial,
                                                   Condition shown_if = {}) {
  return {.name = name,
          .kind = ParameterKind::choice,
          .label = label,
          .initial = initial,
          .options = off_or_on,
          .compact = true,
          .shown_if = shown_if};
}

struct Value {
  Fraction number; // for a choice, the index of the option
  bool typed_as_fraction = false;

  bool operator==(const Value&) const = default;
};

// Leaves `value` alone when it refuses.
[[nodiscard]] Refusal read_value(const Parameter& parameter, std::string_view typed, Value& value);

[[nodiscard]] Refusal refuse_long_text(std::string_view name, std::string_view text,
                                       size_t longest);

// Text that read_value turns back into the same value.
[[nodiscard]] std::string write_value(const Parameter& parameter, const Value& value);

// Where a value lies along the slider, from 0 to 1, and the value that a place on it gives.
[[nodiscard]] double slider_position(const Parameter& parameter, double value);
[[nodiscard]] double slider_value(const Parameter& parameter, double position);

// The value some steps of the slider away, kept inside the range.
[[nodiscard]] double nudged_value(const Parameter& parameter, double value, int steps);

} // namespace subpixel
