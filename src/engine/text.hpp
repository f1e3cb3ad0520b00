// Words that the engine shows, in both languages.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace subpixel {

enum class Language : uint8_t { english, japanese };

struct Text {
  const char* english = "";
  // Symbols such as "dx" need no translation and leave this out.
  const char* japanese = nullptr;

  [[nodiscard]] constexpr const char* in(Language language) const {
    return language == Language::japanese && japanese != nullptr ? japanese : english;
  }
};

// Replaces {0} to {9} with the arguments, which are not themselves searched for placeholders.
[[nodiscard]] std::string fill_in(std::string_view pattern,
                                  std::initializer_list<std::string_view> arguments);

// What someone typed, cut short enough to quote in a message.
[[nodiscard]] std::string excerpt(std::string_view typed);

// Adds an item to a list whose items are separated by commas.
void append_to_list(std::string& list, std::string_view item);

} // namespace subpixel
