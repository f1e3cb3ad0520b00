// Looks messages up, and chooses their plural forms.
#include <algorithm>
#include <cstring>
#include <vector>

#include "base/text.hpp"

namespace subpixel {
namespace {

constexpr char terminator = '\x1E';
constexpr char form_separator = '\x1F';
constexpr uint32_t plural_table_key = hash_of_key("plural-table");

struct Entry {
  uint32_t key = 0;
  const char* pattern = nullptr; // into `compiled`
};

struct Catalogue {
  std::string compiled;
  std::vector<Entry> entries;

  [[nodiscard]] const char* find(uint32_t key) const {
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? "" : found->pattern;
  }
};

Catalogue& catalogue() {
  static Catalogue loaded;
  return loaded;
}

// Which of the language's forms a number takes. Anything but a whole number takes the last.
size_t plural_form_of(std::string_view number) {
  const std::string_view table = catalogue().find(plural_table_key);
  size_t index = 0;
  for (const char digit : number) {
    if (digit < '0' || digit > '9') {
      return SIZE_MAX;
    }
    index = 10 * index + static_cast<size_t>(digit - '0');
    index = index < 100 ? index : 100 + index % 100;
  }
  return index < table.size() ? static_cast<size_t>(table[index] - '0') : SIZE_MAX;
}

std::string_view form_at(std::string_view forms, size_t index) {
  for (; index > 0 && forms.find(form_separator) != std::string_view::npos; index--) {
    forms.remove_prefix(forms.find(form_separator) + 1);
  }
  return forms.substr(0, forms.find(form_separator));
}

} // namespace

void load_catalogue(std::string compiled) {
  Catalogue& loaded = catalogue();
  loaded.compiled = std::move(compiled);
  std::ranges::replace(loaded.compiled, terminator, '\0');
  loaded.entries.clear();
  const char* const end = loaded.compiled.data() + loaded.compiled.size();
  for (const char* key = loaded.compiled.data(); key + std::strlen(key) < end;) {
    const char* pattern = key + std::strlen(key) + 1;
    loaded.entries.push_back({hash_of_key(key), pattern});
    key = std::min(end, pattern + std::strlen(pattern) + 1);
  }
}

const char* translate(const Text& text) {
  return text.key == 0 ? text.symbol : catalogue().find(text.key);
}

std::string translate(const Text& text, TextArguments arguments) {
  std::string_view pattern = translate(text);
  if (pattern.size() >= 2 && pattern[0] == form_separator) {
    const auto counted = static_cast<size_t>(pattern[1] - '0');
    const size_t form =
        counted < arguments.size() ? plural_form_of(arguments.begin()[counted]) : SIZE_MAX;
    pattern = form_at(pattern.substr(2), form);
  }
  return fill_in(pattern, arguments);
}

} // namespace subpixel
