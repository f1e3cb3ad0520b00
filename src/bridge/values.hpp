// What the structs of the generated "bridge/shapes.hpp" are made of, and how each becomes JSON.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

#include "base/json.hpp"

namespace subpixel::bridge {

// It is never defined, so a struct that is made without a required field does not link.
template <typename Value> Value field_was_left_out();

// The words of an enum, in the order of its values.
template <typename Enum> inline constexpr std::nullptr_t names_of = nullptr;

template <typename Enum> [[nodiscard]] Enum enumerator_named(std::string_view name) {
  const auto& names = names_of<Enum>;
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

// JSON whose shape only a lab knows.
struct RawJson {
  std::string text;
};

inline void write(JsonWriter& json, const RawJson& value) {
  json.members(value.text);
}
inline void write(JsonWriter& json, const std::string& value) {
  json.string(value);
}
inline void write(JsonWriter& json, std::same_as<bool> auto value) {
  json.boolean(value);
}
inline void write(JsonWriter& json, double value) {
  json.number(value);
}

template <typename Enum>
  requires std::is_enum_v<Enum>
void write(JsonWriter& json, Enum value) {
  json.string(names_of<Enum>[static_cast<size_t>(value)]);
}

template <size_t Size> void write(JsonWriter& json, const std::array<double, Size>& numbers) {
  json.begin_array();
  for (const double number : numbers) {
    json.number(number);
  }
  json.end_array();
}

template <typename Value> void write(JsonWriter& json, const std::optional<Value>& value) {
  if (value) {
    write(json, *value);
  } else {
    json.null();
  }
}

// The two containers write each item as it is added, which costs less code than vectors of them.
template <typename... Items> struct List {
  template <typename Item>
    requires(std::same_as<Item, Items> || ...)
  void add(const Item& item) {
    write(items, item);
  }

  JsonWriter items;
};

template <typename... Items> struct Dictionary {
  template <typename Item>
    requires(std::same_as<Item, Items> || ...)
  void add(std::string_view name, const Item& item) {
    write(items.key(name), item);
  }

  JsonWriter items;
};

template <typename... Items> void write(JsonWriter& json, const List<Items...>& list) {
  json.begin_array().members(list.items.text()).end_array();
}

template <typename... Items> void write(JsonWriter& json, const Dictionary<Items...>& dictionary) {
  json.begin_object().members(dictionary.items.text()).end_object();
}

template <typename Value> void write_field(JsonWriter& json, const char* name, const Value& value) {
  write(json.key(name), value);
}

template <typename Value>
void write_optional_field(JsonWriter& json, const char* name, const std::optional<Value>& value) {
  if (value) {
    write_field(json, name, *value);
  }
}

template <typename Value> [[nodiscard]] std::string to_json(const Value& value) {
  JsonWriter json;
  write(json, value);
  return json.text();
}

} // namespace subpixel::bridge
