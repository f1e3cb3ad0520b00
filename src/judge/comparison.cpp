// Compares what a call has done with what the reference answer did: values, then output, then
// pixels.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "base/number_text.hpp"
#include "cc/lexer/characters.hpp"
#include "judge/judge.hpp"
#include "judge/messages.hpp"
#include "judge/spelling.hpp"

namespace subpixel::judge {
namespace {

using vm::Leaf;
using vm::Reading;

// Near enough for a float to pass for a double.
constexpr double floating_tolerance = 1e-6;
constexpr int most_paths_named = 4;

// What a buffer holds after its text does not count, unless the reference has bytes there.
std::string as_compared(const std::string& value, const std::string& wanted) {
  const size_t end = value.find(Leaf::nul);
  const bool wants_text = wanted.find(Leaf::nul) == std::string::npos;
  return wants_text && end != std::string::npos ? value.substr(0, end) + '"' : value;
}

bool agrees(const Exercise& exercise, const Leaf& leaf, const std::string& wanted) {
  if (as_compared(leaf.value, wanted) == wanted) {
    return true;
  }
  char* value_end = nullptr;
  char* wanted_end = nullptr;
  const double value = std::strtod(leaf.value.c_str(), &value_end);
  const double right = std::strtod(wanted.c_str(), &wanted_end);
  if (!leaf.type->is_number() || wanted.empty() || *value_end != '\0' || *wanted_end != '\0') {
    return false;
  }
  const bool is_floating = !leaf.type->is_integer();
  const double rounding = is_floating ? floating_tolerance * std::max(1.0, std::abs(right)) : 0;
  const double tolerance = exercise.within.value_or(rounding);
  // Two integers of 64 bits can differ, and be the same double.
  const bool may_be_near = is_floating || tolerance > 0;
  return (std::isnan(value) && std::isnan(right)) ||
         (may_be_near && std::isfinite(right) && std::abs(value - right) <= tolerance);
}

class ValueComparison {
public:
  ValueComparison(const Exercise& exercise, const Case& wanted, const Observation& seen)
      : exercise_(exercise) {
    for (const WantedValue& value : wanted.values) {
      wanted_[value.path] = value.value + '\t' + value.other;
    }
    for (const auto* readings : {&seen.before.arguments, &seen.before.globals}) {
      for (const Reading& reading : *readings) {
        keep_if_wanted(reading, wanted);
      }
    }
    for (const auto* readings : {&seen.after.arguments, &seen.after.globals}) {
      for (const Reading& reading : *readings) {
        check(reading);
      }
    }
  }

  [[nodiscard]] Verdict verdict() const {
    if (!given_.empty()) {
      return {.message = message_, .details = {"", given_, right_}, .symptom = symptom_};
    }
    if (!wanted_.empty()) {
      const std::string& path = wanted_.begin()->first;
      return {.message = &message::leaves_out, .details = {"", path}, .symptom = path};
    }
    return {};
  }

private:
  void keep_if_wanted(const Reading& reading, const Case& wanted) {
    if (std::ranges::find(wanted.kept, reading.name) == wanted.kept.end()) {
      return;
    }
    for (const Leaf& leaf : reading.leaves) {
      if (leaf.value != Leaf::unset) {
        wanted_[leaf.path] = leaf.value + '\t';
      }
    }
  }

  // The value that the leaf should have had, if it is wrong.
  std::optional<std::string> correction_of(const Leaf& leaf) {
    const auto found = wanted_.find(leaf.path);
    if (found == wanted_.end()) {
      return std::nullopt;
    }
    const size_t tab = found->second.find('\t');
    std::string value = found->second.substr(0, tab);
    const std::string other = found->second.substr(tab + 1);
    wanted_.erase(found);
    if (agrees(exercise_, leaf, value) || (!other.empty() && agrees(exercise_, leaf, other))) {
      return std::nullopt;
    }
    return value;
  }

  void check(const Reading& reading) {
    std::vector<std::pair<size_t, std::string>> corrections;
    bool is_shown_whole = reading.leaves.size() <= most_spelled;
    for (size_t i = 0; i < reading.leaves.size(); i++) {
      if (std::optional<std::string> value = correction_of(reading.leaves[i])) {
        is_shown_whole = is_shown_whole && !value->empty() && !reading.leaves[i].value.empty();
        corrections.emplace_back(i, std::move(*value));
      }
    }
    if (corrections.empty()) {
      return;
    }
    Reading given = reading;
    Reading right = reading;
    int named = 0;
    for (const auto& [i, value] : corrections) {
      given.leaves[i].value = as_compared(given.leaves[i].value, value);
      right.leaves[i].value = value;
      explain_early_end(given.leaves[i].value, value);
      symptom_ += given.leaves[i].path + symptom_of(given.leaves[i]);
      if (!is_shown_whole && named < most_paths_named) {
        named++;
        name(given.leaves[i].path, spelled(exercise_, given.leaves[i]),
             spelled(exercise_, right.leaves[i]));
      }
    }
    if (is_shown_whole) {
      name(reading.name, spelled(exercise_, given), spelled(exercise_, right));
    }
  }

  // The 0 that has ended a text too soon is not to be seen in it.
  void explain_early_end(std::string_view given, std::string_view right) {
    if (!given.starts_with('"') || !given.ends_with('"')) {
      return;
    }
    given.remove_suffix(1);
    if (right.starts_with(given) && right.substr(given.size()).starts_with('0')) {
      message_ = &message::ends_for_zero;
    } else if (given.size() == 1) {
      message_ = &message::empty_text;
    }
  }

  // One mistake gives one symptom, whether it is made in float or in double.
  static std::string symptom_of(const Leaf& leaf) {
    const bool is_floating = leaf.type->is_number() && !leaf.type->is_integer();
    return is_floating ? format_number(std::strtod(leaf.value.c_str(), nullptr), 5) : leaf.value;
  }

  void name(const std::string& path, const std::string& given, const std::string& right) {
    const bool is_alone = path == result_name && given_.empty();
    const std::string label = is_alone ? "" : path + " = ";
    append_to_list(given_, label + (given.empty() ? "{…}" : given));
    append_to_list(right_, label + (right.empty() ? "{…}" : right));
  }

  const Exercise& exercise_;
  // By path, those that have yet to be found: the value, a tab, and any other that is right.
  std::map<std::string, std::string> wanted_;
  const Text* message_ = &message::differs;
  std::string given_;
  std::string right_;
  std::string symptom_;
};

// Nobody can see the spaces at the end of a line, or the line ends at the end of a text.
std::vector<std::string> lines_as_seen(std::string_view text) {
  std::vector<std::string> lines;
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

constexpr uint32_t wide_space = 0x3000;

struct Character {
  std::string text;
  uint32_t code = 0;
};

// The one that this byte of UTF-8 is part of.
Character character_at(const std::string& line, size_t at) {
  const auto continues = [&line](size_t i) { return (line[i] & 0xC0) == 0x80; };
  while (at > 0 && continues(at)) {
    at--;
  }
  Character found{.text = line.substr(at, 1), .code = static_cast<uint8_t>(line[at])};
  uint32_t kept_bits = 11;
  for (size_t next = at + 1; next < line.size() && continues(next); next++) {
    found.text += line[next];
    found.code = (found.code << 6 | (line[next] & 0x3FU)) & ((1U << kept_bits) - 1);
    kept_bits += 5;
  }
  return found;
}

// The ASCII character that it could be taken for.
uint32_t plain_form_of(uint32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) {
    return code - 0xFF01 + '!';
  }
  if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x30FC) {
    return '-';
  }
  if (code >= 0x2018 && code <= 0x201D) {
    return code < 0x201C ? '\'' : '"';
  }
  if (code == 0x301C) {
    return '~';
  }
  return code == '\t' || code == 0xA0 ? ' ' : code;
}

// Two quoted lines would look the same, so the character at which they part is named.
void name_look_alike(Verdict& verdict, const std::string& given, const std::string& right) {
  const auto at = static_cast<size_t>(std::ranges::mismatch(given, right).in1 - given.begin());
  const Character printed = character_at(given, at);
  const Character wanted = character_at(right, at);
  const auto named = [](const Character& each) {
    return each.text + " (U+" + format_hex(each.code, 4).substr(2) + ")";
  };
  if (printed.code == wide_space) {
    verdict.message = &message::wide_space;
  } else if (wanted.code == wide_space) {
    verdict.message = &message::no_wide_space;
  } else if (plain_form_of(printed.code) == plain_form_of(wanted.code)) {
    verdict.message = &message::look_alike;
    verdict.details[2] = named(printed);
    verdict.details[3] = named(wanted);
  }
}

Verdict compare_output(const std::string& wanted, const std::string& output) {
  const std::vector<std::string> right = lines_as_seen(wanted);
  const std::vector<std::string> given = lines_as_seen(cc::valid_utf8(output));
  const auto [right_line, given_line] = std::ranges::mismatch(right, given);
  const bool is_missing = given_line == given.end();
  const bool is_extra = right_line == right.end();
  if (is_missing && is_extra) {
    return {};
  }
  Verdict verdict{.message = &message::line_differs};
  verdict.details[1] = std::to_string(given_line - given.begin() + 1);
  verdict.details[2] = is_missing ? *right_line : *given_line;
  if (is_missing || is_extra) {
    verdict.message = is_missing ? &message::line_missing : &message::line_extra;
  } else {
    verdict.details[3] = *right_line;
    name_look_alike(verdict, *given_line, *right_line);
  }
  for (const std::string& line : given) {
    verdict.symptom += line + "\n";
  }
  verdict.symptom += "printed";
  return verdict;
}

std::string pixel_text(Pixel pixel) {
  return "(x = " + std::to_string(pixel.x()) + ", y = " + std::to_string(pixel.y()) + ")";
}

const Pixel* pixel_at(const Pixels& pixels, int place) {
  const auto found = std::ranges::lower_bound(pixels, place, {}, &Pixel::place);
  return found != pixels.end() && found->place == place ? &*found : nullptr;
}

bool is_lit(const Pixels& pixels, int place) {
  const Pixel* pixel = pixel_at(pixels, place);
  return pixel != nullptr && !pixel->is_black();
}

// Where either of two pixels is right, the one that has been drawn is wanted.
Pixels wanted_pixels(const Case& wanted, const Pixels& drawn) {
  Pixels pixels = pixels_in(wanted.pixels.value_or(""));
  const auto at = [&pixels](int place) {
    return std::ranges::lower_bound(pixels, place, {}, &Pixel::place);
  };
  const std::vector<int> pairs = numbers_in(wanted.either_pixels);
  for (size_t i = 0; i + 1 < pairs.size(); i += 2) {
    if (!is_lit(drawn, pairs[i]) && is_lit(drawn, pairs[i + 1])) {
      const Pixel second{pairs[i + 1], std::exchange(at(pairs[i])->color, Pixel::unsure)};
      if (pixel_at(pixels, second.place) == nullptr) {
        pixels.insert(at(second.place), second);
      } else {
        *at(second.place) = second;
      }
    }
  }
  return pixels;
}

// Black counts only where it is sure on both sides whether it has been painted.
Pixels without_doubts(const Pixels& pixels, const Pixels& others) {
  Pixels sure;
  for (const Pixel& pixel : pixels) {
    const Pixel* other = pixel.color == 0 ? pixel_at(others, pixel.place) : nullptr;
    if (pixel.color != Pixel::unsure && (other == nullptr || other->color != Pixel::unsure)) {
      sure.push_back(pixel);
    }
  }
  return sure;
}

Verdict describe_pixels(const Exercise& exercise, const Pixels& right, const Pixels& drawn) {
  const auto extra = std::ranges::find_if(drawn, [&right](const Pixel& pixel) {
    const Pixel* same = pixel_at(right, pixel.place);
    return same == nullptr || *same != pixel;
  });
  const bool has_extra = extra != drawn.end();
  if (const Pixel* same = has_extra ? pixel_at(right, extra->place) : nullptr) {
    return {.message = &message::pixel_color,
            .details = {"", pixel_text(*extra), color_text(exercise, extra->color),
                        color_text(exercise, same->color)}};
  }
  const auto distance = [&](const Pixel& pixel) {
    return has_extra ? std::abs(pixel.x() - extra->x()) + 2 * std::abs(pixel.y() - extra->y()) : 0;
  };
  const Pixel* missing = nullptr;
  for (const Pixel& pixel : right) {
    const bool is_nearer = missing == nullptr || distance(pixel) < distance(*missing);
    missing = is_nearer && pixel_at(drawn, pixel.place) == nullptr ? &pixel : missing;
  }
  if (has_extra && extra->is_black() && (missing == nullptr || !missing->is_black())) {
    return {.message = &message::black_extra, .details = {"", pixel_text(*extra)}};
  }
  if (missing == nullptr) {
    return {.message = &message::pixel_extra, .details = {"", pixel_text(*extra)}};
  }
  if (!has_extra) {
    return {.message = missing->is_black() ? &message::black_missing : &message::pixel_missing,
            .details = {"", pixel_text(*missing)}};
  }
  return {.message = &message::pixel_misplaced,
          .details = {"", pixel_text(*extra), pixel_text(*missing)}};
}

Verdict compare_pixels(const Exercise& exercise, const Case& wanted, const Pixels& seen) {
  const Pixels allowed = wanted_pixels(wanted, seen);
  const Pixels right = without_doubts(allowed, seen);
  const Pixels drawn = without_doubts(seen, allowed);
  if (right == drawn) {
    return {};
  }
  Verdict verdict = describe_pixels(exercise, right, drawn);
  // Many mistakes share their first wrong pixel, so the symptom is the whole picture.
  verdict.drawn_pixels = runs_of(drawn);
  verdict.wanted_pixels = runs_of(right);
  verdict.symptom = verdict.drawn_pixels + "drawn";
  return verdict;
}

} // namespace

Verdict compare(const Exercise& exercise, const Case& wanted, const Observation& seen) {
  Verdict verdict = ValueComparison(exercise, wanted, seen).verdict();
  if (verdict.message == nullptr && wanted.output) {
    verdict = compare_output(*wanted.output, seen.output);
  }
  if (verdict.message == nullptr && wanted.pixels) {
    verdict = compare_pixels(exercise, wanted, seen.pixels);
  }
  return verdict;
}

} // namespace subpixel::judge
