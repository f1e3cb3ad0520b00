// The input of a run, frame by frame. Only stretches where something was held take up room.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/input.hpp"

namespace subpixel {

// An hour of frames. A run that plays this long starts again, which bounds the rewind history.
constexpr int longest_run = 216'000;

// Five minutes, for a lab that records a raw stick: that can differ in every frame of a link.
constexpr int longest_raw_run = 18'000;

class Recording {
public:
  [[nodiscard]] InputFrame at(int frame) const;

  // Replaces everything from this frame on.
  void record(int frame, const InputFrame& input);

  [[nodiscard]] bool is_empty() const {
    return stretches_.empty();
  }

  // The frame after the last that has any input.
  [[nodiscard]] int end() const {
    return stretches_.empty() ? 0 : stretches_.back().end;
  }

  // The frames before `end`, for a link. docs/teachers/links-and-api.md has the format.
  [[nodiscard]] std::string to_text(int end) const;
  [[nodiscard]] static std::optional<Recording> from_text(std::string_view text);

private:
  struct Stretch {
    int first;
    int end;
    InputFrame input;
  };

  std::vector<Stretch> stretches_;
};

} // namespace subpixel
