// A fixed-point operation, worked one step a frame.
#pragma once

#include <array>

#include "engine/lab.hpp"
#include "labs/fixed/working.hpp"

namespace subpixel::fixed {

enum class Inspected : uint8_t { a, b, result };

// The frames of a run. The first shows only the operands.
namespace stage {
constexpr int first_step = 1;
constexpr int second_step = 2;
constexpr int result = 3;
constexpr int error = 4;
} // namespace stage

// The screen has five rows, each a line of text over a strip of bits, and then a last line.
constexpr int row_count = 5;
constexpr int row_height = 28;
constexpr int text_height = 17;

// A strip of bits on the screen, once the run has got to it.
struct BitRow {
  int64_t value = 0;
  int width = 32;
  int fraction_bits = 0;
  bool is_shown = true;
};

class Model final : public Lab {
public:
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;
  [[nodiscard]] int last_frame() const override {
    return stage::error;
  }

  [[nodiscard]] const Working& working() const {
    return working_;
  }
  [[nodiscard]] bool has_reached(int frame) const {
    return frame_ >= frame;
  }
  // By the student's function, if they are writing that one.
  [[nodiscard]] int rounded_a() const;
  [[nodiscard]] bool has_rounded_a() const;

private:
  [[nodiscard]] std::array<BitRow, row_count> bit_rows() const;

  Working working_;
  int frame_ = 0;
};

// The edit that gives the operand `name` exactly these bits.
[[nodiscard]] Edit raw_edit(std::string_view name, fix raw, int bits);

} // namespace subpixel::fixed
