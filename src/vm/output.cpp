#include "vm/output.hpp"

#include "cc/limits.hpp"
#include "vm/names.hpp"

namespace subpixel::vm {
namespace {

constexpr size_t most_shown = limits::output_bytes;

bool continues_character(char byte) {
  return (byte & 0xC0) == 0x80;
}

} // namespace

void Output::add(std::string_view text) {
  bytes_ += text;
  // Seldom, since it moves all the rest. The extra byte says whether the first line is whole.
  if (bytes_.size() > 2 * most_shown) {
    bytes_.erase(0, bytes_.size() - most_shown - 1);
  }
}

std::string_view Output::text() const {
  if (!has_dropped_lines()) {
    return bytes_;
  }
  std::string_view kept = std::string_view(bytes_).substr(bytes_.size() - most_shown - 1);
  const size_t line_end = kept.find('\n');
  if (line_end < kept.size() - 1) {
    return kept.substr(line_end + 1);
  }
  // It is all one line.
  do {
    kept.remove_prefix(1);
  } while (!kept.empty() && continues_character(kept.front()));
  return kept;
}

bool Output::has_dropped_lines() const {
  return bytes_.size() > most_shown;
}

} // namespace subpixel::vm
