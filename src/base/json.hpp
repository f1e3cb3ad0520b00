// Writes JSON for the page. The engine never reads any, and a full library would add a tenth to
// the download.
#pragma once

#include <string>
#include <string_view>

namespace subpixel {

class JsonWriter {
public:
  JsonWriter& begin_object();
  JsonWriter& end_object();
  JsonWriter& begin_array();
  JsonWriter& end_array();

  JsonWriter& key(std::string_view name);
  JsonWriter& string(std::string_view value);
  // JSON has no NaN or infinity: they are written as null.
  JsonWriter& number(double value);
  JsonWriter& number_if(bool is_known, double value);
  JsonWriter& boolean(bool value);
  JsonWriter& null();
  // Keys and values that are JSON already.
  JsonWriter& members(std::string_view written) {
    return item(written);
  }

  [[nodiscard]] const std::string& text() const {
    return text_;
  }

private:
  JsonWriter& item(std::string_view written);

  std::string text_;
};

} // namespace subpixel
