// The lines, variables and words of a Makefile. What cannot be known is left with a $ in it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel::cc {

// Without comments, and with each line that ends in a backslash joined to the next.
[[nodiscard]] std::vector<std::string> make_lines(std::string_view text);

// As a shell splits a command and takes off its quotes. A $(…) stays in one word.
[[nodiscard]] std::vector<std::string> shell_words(std::string_view command);

class MakeVariables {
public:
  explicit MakeVariables(const std::vector<std::string>& lines);

  // With each $(NAME) that is known replaced by its value.
  [[nodiscard]] std::string expanded(std::string_view text, int depth = 0);

private:
  void assign(std::string_view line, bool is_certain);

  std::map<std::string, std::string> values_;
  // Variables that use each other can grow without end.
  size_t bytes_left_ = 262144;
};

} // namespace subpixel::cc
