#include "engine/recording.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/packed_rows.hpp"
#include "engine/screen.hpp"

namespace subpixel {
namespace {

// A stretch with no raw input leaves out the last five.
using Fields = PackedRow;
constexpr size_t short_field_count = 6;
constexpr size_t source_field = 6;

// A person can read and edit a short link. Stretches past this length are packed.
constexpr size_t longest_plain_text = 2000;
constexpr char packed_mark = '~';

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
    if (error != std::errc{} || (i == source_field && fields[i] == 0)) {
      return std::nullopt;
    }
    next = rest;
  }
  return next == end ? std::optional(fields) : std::nullopt;
}

std::string plain_text(const Fields& fields) {
  const size_t count = fields[source_field] == 0 ? short_field_count : fields.size();
  std::string text = std::to_string(fields[0]);
  for (size_t i = 1; i < count; i++) {
    text += "." + std::to_string(fields[i]);
  }
  return text;
}

bool is_within_bounds(const Fields& fields) {
  for (size_t i = 0; i < fields.size(); i++) {
    const bool is_left_out = i >= short_field_count && fields[source_field] == 0;
    const auto [low, high] = is_left_out ? Bounds{0, 0} : field_bounds[i];
    if (fields[i] < low || fields[i] > high) {
      return false;
    }
  }
  return true;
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
  RowPacker packer;
  int previous_end = 0;
  for (const auto& [first, stretch_end, input] : stretches_) {
    if (first >= end) {
      break;
    }
    const RawInput raw = input.raw.source == RawInput::Source::none ? RawInput{} : input.raw;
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
    if (text.size() < longest_plain_text) {
      text += (text.empty() ? "" : "_") + plain_text(fields);
    } else {
      packer.add(fields);
    }
    previous_end = stretch_end;
  }
  return packer.text().empty() ? text : text + packed_mark + packer.text();
}

std::optional<Recording> Recording::from_text(std::string_view text) {
  Recording recording;
  const auto add = [&recording](const std::optional<Fields>& fields) {
    if (!fields || !is_within_bounds(*fields)) {
      return false;
    }
    const int first = recording.end() + static_cast<int>((*fields)[0]);
    const int end = first + static_cast<int>((*fields)[1]);
    recording.stretches_.push_back({first, end, input_of(*fields)});
    return end <= longest_run;
  };

  const size_t mark = std::min(text.find(packed_mark), text.size());
  for (size_t start = 0; !text.empty() && start <= mark;) {
    const size_t stop = std::min(text.find('_', start), mark);
    if (!add(read_fields(text.substr(start, stop - start)))) {
      return std::nullopt;
    }
    start = stop + 1;
  }
  for (RowUnpacker rows(text.substr(std::min(mark + 1, text.size()))); !rows.is_at_end();) {
    if (!add(rows.next())) {
      return std::nullopt;
    }
  }
  return recording;
}

} // namespace subpixel
