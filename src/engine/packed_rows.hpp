// Rows of numbers as short text for a link. A row is a mask of the columns that differ from the row
// before, and then each difference. docs/teachers/links-and-api.md has the format.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace subpixel {

using PackedRow = std::array<int64_t, 11>;

class RowPacker {
public:
  void add(const PackedRow& row);

  [[nodiscard]] const std::string& text() const {
    return text_;
  }

private:
  void add_number(uint64_t number);

  std::string text_;
  PackedRow previous_{};
};

class RowUnpacker {
public:
  explicit RowUnpacker(std::string_view text) : text_(text) {}

  [[nodiscard]] bool is_at_end() const {
    return text_.empty();
  }
  // Empty if the text is damaged.
  [[nodiscard]] std::optional<PackedRow> next();

private:
  [[nodiscard]] std::optional<uint64_t> take_number();

  std::string_view text_;
  PackedRow previous_{};
};

} // namespace subpixel
