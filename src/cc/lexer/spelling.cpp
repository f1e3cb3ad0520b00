#include "cc/lexer/spelling.hpp"

#include <algorithm>
#include <cctype>

namespace subpixel::cc {

std::string lower_case(std::string text) {
  for (char& c : text) {
    c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  }
  return text;
}

bool is_near(std::string one, std::string other) {
  one = lower_case(std::move(one));
  other = lower_case(std::move(other));
  if (one == other || std::min(one.size(), other.size()) < 3) {
    return one == other;
  }
  const auto same = std::ranges::mismatch(one, other).in1 - one.begin();
  one.erase(one.begin(), one.begin() + same);
  other.erase(other.begin(), other.begin() + same);
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.pop_back();
    other.pop_back();
  }
  const bool is_swapped = one.size() == 2 && other == std::string{one[1], one[0]};
  return is_swapped || (one.size() <= 1 && other.size() <= 1);
}

} // namespace subpixel::cc
