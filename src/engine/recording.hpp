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

class Recording {
public:
  [[nodiscard]] InputFrame at(int frame) const;

  // Replaces everything from this frame on.
  void record(int frame, const InputFrame& input);

  [[nodiscard]] bool is_empty() const {
    return stretches_.empty();
  }

  // The frames before `end`, for a link: "wait.length.keys.x.y.touch" a stretch, joined by "_".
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
