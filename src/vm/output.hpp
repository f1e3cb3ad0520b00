// What a program has printed. As in a terminal, the oldest lines make way for new ones.
#pragma once

#include <string>
#include <string_view>

namespace subpixel::vm {

class Output {
public:
  void add(std::string_view text);

  // The latest lines, within limits::output_bytes.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] bool has_dropped_lines() const;

private:
  std::string bytes_;
};

} // namespace subpixel::vm
