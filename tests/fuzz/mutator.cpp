// Changing bytes at random nearly always breaks the syntax, and then the machine never runs. So
// half of the changes here leave C that is likely to compile: another number, operator or order of
// lines.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace {

using Random = std::mt19937;

// The starts and ends of the parts of the memory map, and the registers that set something going.
constexpr auto addresses = std::to_array<uint32_t>(
    {0,          0x02000000, 0x02040000, 0x03000000, 0x03008000, 0x04000000, 0x04000020,
     0x04000060, 0x04000080, 0x040000B0, 0x040000D0, 0x04000100, 0x04000120, 0x04000200,
     0x04000300, 0x04FFF700, 0x05000000, 0x05000400, 0x06000000, 0x06018000, 0x07000000,
     0x08000000, 0x0D000000, 0x0E000000, 0x80000000});

uint32_t number_in_place_of(uint32_t old, Random& random) {
  const auto draw = [&random](size_t count) { return static_cast<uint32_t>(random() % count); };
  switch (draw(5)) {
  case 0:
    return addresses.at(draw(addresses.size())) + draw(48) - 16;
  case 1:
    return old ^ 1U << draw(32);
  case 2:
    return old + draw(9) - 4;
  case 3:
    return draw(32);
  default:
    return static_cast<uint32_t>(random()) >> draw(3) * 8;
  }
}

bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

void change_number(std::string& text, size_t from, Random& random) {
  size_t start = text.find_first_of("0123456789", from);
  while (start != std::string::npos && start > 0 && is_in_word(text[start - 1])) {
    start = text.find_first_of("0123456789", start + 1);
  }
  if (start != std::string::npos) {
    char* end = nullptr;
    const auto old = static_cast<uint32_t>(std::strtoull(&text[start], &end, 0));
    text.replace(start, static_cast<size_t>(end - &text[start]),
                 std::to_string(number_in_place_of(old, random)));
  }
}

void change_operator(std::string& text, size_t from, Random& random) {
  constexpr std::string_view operators = "+-*/%&|^<>";
  if (const size_t at = text.find_first_of(operators, from); at != std::string::npos) {
    text[at] = operators[random() % operators.size()];
  }
}

// Takes out a line that ends a statement, or copies it to after another.
void move_line(std::string& text, size_t from, Random& random) {
  const size_t end = text.find(";\n", from);
  const size_t other = text.find(";\n", random() % text.size());
  if (end == std::string::npos) {
    return;
  }
  const size_t start = text.rfind('\n', end) + 1;
  if (other == std::string::npos || random() % 2 == 0) {
    text.erase(start, end + 2 - start);
  } else {
    text.insert(other + 2, text.substr(start, end + 2 - start));
  }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  Random random(seed);
  if (size == 0 || random() % 2 == 0) {
    return LLVMFuzzerMutate(data, size, max_size);
  }
  constexpr std::array changes{change_number, change_number, change_number, change_operator,
                               move_line};
  std::string text(data, data + size);
  changes.at(random() % changes.size())(text, random() % size, random);
  text.resize(std::min(text.size(), max_size));
  std::ranges::copy(text, data);
  return text.size();
}
