#include "base/json.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace subpixel {

JsonWriter& JsonWriter::begin_object() {
  return item("{");
}

JsonWriter& JsonWriter::end_object() {
  text_ += '}';
  return *this;
}

JsonWriter& JsonWriter::begin_array() {
  return item("[");
}

JsonWriter& JsonWriter::end_array() {
  text_ += ']';
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  return *this;
}

JsonWriter& JsonWriter::string(std::string_view value) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  item("\"");
  for (const char c : value) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || c == '"' || c == '\\') {
      text_ += "\\u00";
      text_ += hex_digits[byte >> 4];
      text_ += hex_digits[byte & 15];
    } else {
      text_ += c;
    }
  }
  text_ += '"';
  return *this;
}

JsonWriter& JsonWriter::number(double value) {
  if (!std::isfinite(value)) {
    return null();
  }
  // Seventeen digits bring back the same double. Adding 0 turns -0 into 0.
  std::array<char, 32> buffer{};
  static_cast<void>(std::snprintf(buffer.data(), buffer.size(), "%.17g", value + 0.0));
  return item(buffer.data());
}

JsonWriter& JsonWriter::number_if(bool is_known, double value) {
  return is_known ? number(value) : null();
}

JsonWriter& JsonWriter::boolean(bool value) {
  return item(value ? "true" : "false");
}

JsonWriter& JsonWriter::null() {
  return item("null");
}

JsonWriter& JsonWriter::item(std::string_view written) {
  const bool follows_an_item = !written.empty() && !text_.empty() && text_.back() != '{' &&
                               text_.back() != '[' && text_.back() != ':';
  if (follows_an_item) {
    text_ += ',';
  }
  text_ += written;
  return *this;
}

} // namespace subpixel
