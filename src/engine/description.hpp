// What is on the screen, in sentences, for someone who cannot see it.
#pragma once

#include "engine/values.hpp"

namespace subpixel {

class Description {
public:
  explicit Description(Values values) : values_(std::move(values)) {}

  // Adds whole sentences, as translate makes them.
  void add(const Text& pattern, TextArguments arguments = {});

  // The label of the option that this choice stands at.
  [[nodiscard]] std::string chosen(std::string_view choice) const;

  [[nodiscard]] const Values& values() const {
    return values_;
  }
  [[nodiscard]] const std::string& text() const {
    return text_;
  }

private:
  Values values_;
  std::string text_;
};

// "(1.5, 2)"
[[nodiscard]] std::string format_pair(double x, double y, int decimals = 2);

} // namespace subpixel
