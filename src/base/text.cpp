#include "base/text.hpp"

namespace subpixel {

std::string fill_in(std::string_view pattern, TextArguments arguments) {
  std::string result;
  while (!pattern.empty()) {
    const bool is_placeholder = pattern.size() >= 3 && pattern[0] == '{' && pattern[2] == '}';
    const size_t index = is_placeholder ? static_cast<size_t>(pattern[1] - '0') : arguments.size();
    if (index < arguments.size()) {
      result += arguments.begin()[index];
      pattern.remove_prefix(3);
    } else {
      result += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return result;
}

std::string excerpt(std::string_view typed) {
  size_t length = 40;
  if (typed.size() <= length) {
    return std::string(typed);
  }
  // Never cut inside a UTF-8 character.
  while (length > 0 && (static_cast<unsigned char>(typed[length]) & 0xC0) == 0x80) {
    length--;
  }
  return std::string(typed.substr(0, length)) + "…";
}

void append_to_list(std::string& list, std::string_view item) {
  if (!list.empty()) {
    list += ", ";
  }
  list += item;
}

} // namespace subpixel
