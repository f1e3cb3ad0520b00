// How an export hands bytes back to the page.
#pragma once

#include <emscripten.h>

#include "bridge/values.hpp"

namespace subpixel::bridge {

// It stays valid until the next call. A null one stands for `undefined`.
struct Loan {
  const char* bytes = nullptr;
  size_t size = 0;
};

[[nodiscard]] inline const Loan* lend(std::string bytes) {
  static std::string kept;
  static Loan loan;
  kept = std::move(bytes);
  loan = {kept.data(), kept.size()};
  return &loan;
}

[[nodiscard]] inline const Loan* lend(std::optional<std::string> bytes) {
  return bytes ? lend(std::move(*bytes)) : nullptr;
}

template <typename Value> [[nodiscard]] const Loan* lend_json(const Value& value) {
  return lend(to_json(value));
}

template <typename Value> [[nodiscard]] const Loan* lend_json(const std::optional<Value>& value) {
  return value ? lend_json(*value) : nullptr;
}

} // namespace subpixel::bridge
