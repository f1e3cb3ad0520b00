#include "engine/recording.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/screen.hpp"

namespace subpixel {
namespace {

// A stretch with no raw input leaves out the last five.
using Fields = std::array<int64_t, 11>;
constexpr size_t short_field_count = 6;

struct Bounds {
  int64_t low;
  int64_t high;
};

constexpr Bounds stick_bounds{-InputFrame::stick_limit, InputFrame::stick_limit};
constexpr Bounds raw_bounds{-RawInput::full_tilt, RawInput::full_tilt};
constexpr std::array<Bounds, Fields{}.size()> field_bounds{{
    {0, longest_run},
    {1, longest_run},
    {0, key::all},
    stick_bounds,
    stick_bounds,
    {0, Screen::width},
    {1, 2},
    raw_bounds,
    raw_bounds,
    {Center, UpLeft},
    {0, UINT32_MAX},
}};

std::optional<Fields> read_fields(std::string_view text) {
  Fields fields{};
  const char* next = text.data();
  const char* const end = next + text.size();
  for (size_t i = 0; i < fields.size() && (i != short_field_count || next != end); i++) {
    if (i > 0) {
      if (next == end || *next != '.') {
        return std::nullopt;
      }
      next++;
    }
    const auto [rest, error] = std::from_chars(next, end, fields[i]);
    if (error != std::errc{} || fields[i] < field_bounds[i].low ||
        fields[i] > field_bounds[i].high) {
      return std::nullopt;
    }
    next = rest;
  }
  return next == end ? std::optional(fields) : std::nullopt;
}

InputFrame input_of(const Fields& fields) {
  const auto [wait, length, keys, x, y, touch, source, raw_x, raw_y, position, buttons] = fields;
  return {static_cast<uint16_t>(keys),
          static_cast<int16_t>(x),
          static_cast<int16_t>(y),
          static_cast<uint8_t>(touch),
          {static_cast<RawInput::Source>(source), static_cast<Position>(position),
           static_cast<int16_t>(raw_x), static_cast<int16_t>(raw_y),
           static_cast<uint32_t>(buttons)}};
}

} // namespace

InputFrame Recording::at(int frame) const {
  const auto found = std::ranges::upper_bound(stretches_, frame, {}, &Stretch::end);
  return found != stretches_.end() && found->first <= frame ? found->input : InputFrame{};
}

void Recording::record(int frame, const InputFrame& input) {
  while (!stretches_.empty() && stretches_.back().first >= frame) {
    stretches_.pop_back();
  }
  if (!stretches_.empty() && stretches_.back().end >= frame) {
    Stretch& last = stretches_.back();
    if (last.input == input) {
      last.end = frame + 1;
      return;
    }
    last.end = frame;
  }
  if (!input.is_neutral()) {
    stretches_.push_back({frame, frame + 1, input});
  }
}

std::string Recording::to_text(int end) const {
  std::string text;
  int previous_end = 0;
  for (const auto& [first, stretch_end, input] : stretches_) {
    if (first >= end) {
      break;
    }
    const RawInput& raw = input.raw;
    const Fields fields{first - previous_end,
                        std::min(stretch_end, end) - first,
                        input.keys,
                        input.stick_x,
                        input.stick_y,
                        input.touch,
                        static_cast<int>(raw.source),
                        raw.x,
                        raw.y,
                        raw.position,
                        raw.buttons};
    const size_t count = raw.source == RawInput::Source::none ? short_field_count : fields.size();
    for (size_t i = 0; i < count; i++) {
      text += std::to_string(fields[i]) + ".";
    }
    text.back() = '_';
    previous_end = stretch_end;
  }
  if (!text.empty()) {
    text.pop_back();
  }
  return text;
}

std::optional<Recording> Recording::from_text(std::string_view text) {
  Recording recording;
  int previous_end = 0;
  for (size_t start = 0; !text.empty() && start <= text.size();) {
    const size_t stop = std::min(text.find('_', start), text.size());
    const std::optional<Fields> fields = read_fields(text.substr(start, stop - start));
    if (!fields) {
      return std::nullopt;
    }
    const int first = previous_end + static_cast<int>((*fields)[0]);
    previous_end = first + static_cast<int>((*fields)[1]);
    if (previous_end > longest_run) {
      return std::nullopt;
    }
    recording.stretches_.push_back({first, previous_end, input_of(*fields)});
    start = stop + 1;
  }
  return recording;
}

} // namespace subpixel
