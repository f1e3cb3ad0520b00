#include "engine/recording.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/screen.hpp"

namespace subpixel {
namespace {

using Fields = std::array<int, 6>;

std::optional<Fields> read_fields(std::string_view text) {
  Fields fields{};
  const char* next = text.data();
  const char* const end = next + text.size();
  for (size_t i = 0; i < fields.size(); i++) {
    if (i > 0) {
      if (next == end || *next != '.') {
        return std::nullopt;
      }
      next++;
    }
    const auto [rest, error] = std::from_chars(next, end, fields[i]);
    if (error != std::errc{} || fields[i] < -InputFrame::stick_limit || fields[i] > longest_run) {
      return std::nullopt;
    }
    next = rest;
  }
  return next == end ? std::optional(fields) : std::nullopt;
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
    const Fields fields{first - previous_end, std::min(stretch_end, end) - first,
                        input.keys,           input.stick_x,
                        input.stick_y,        input.touch};
    for (const int field : fields) {
      text += std::to_string(field) + ".";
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
    const auto [wait, length, keys, x, y, touch] = *fields;
    const int first = previous_end + wait;
    previous_end = first + length;

    const bool fits_run = wait >= 0 && length > 0 && previous_end <= longest_run;
    const bool is_input = keys >= 0 && keys <= int{key::all} &&
                          std::max(x, y) <= InputFrame::stick_limit && touch >= 0 &&
                          touch <= Screen::width;
    if (!fits_run || !is_input) {
      return std::nullopt;
    }
    const InputFrame input{static_cast<uint16_t>(keys), static_cast<int16_t>(x),
                           static_cast<int16_t>(y), static_cast<uint8_t>(touch)};
    recording.stretches_.push_back({first, previous_end, input});
    start = stop + 1;
  }
  return recording;
}

} // namespace subpixel
