#include "judge/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/sorting.hpp"

namespace subpixel::judge {
namespace {

// A place further from 0 is taken to be at this edge.
constexpr int reach = 10'000;
constexpr int row = 2 * reach + 1;
constexpr int white = 0x7FFF;
constexpr int width = 240;
constexpr int height = 160;

// Where a pixel is in VRAM: the bits of a halfword.
struct Cell {
  uint32_t address = 0;
  uint16_t mask = 0xFFFF;
};

// Only in modes 3 and 4, with their background on.
std::optional<Cell> cell_of(uint16_t display, uint32_t index) {
  constexpr uint16_t mode_and_background = 0x0407;
  constexpr uint16_t second_page = 0x0010;
  constexpr uint32_t page_bytes = 0xA000;
  if ((display & mode_and_background) == 0x0403) {
    return Cell{cc::address::vram + 2 * index};
  }
  if ((display & mode_and_background) == 0x0404) {
    const uint32_t page = cc::address::vram + ((display & second_page) != 0 ? page_bytes : 0);
    return Cell{page + (index & ~1U), static_cast<uint16_t>(0xFF << 8 * (index & 1))};
  }
  return std::nullopt;
}

// Of a pixel that shows black: 0 if it has been painted, and none if it has been left as it was.
std::optional<int> black_at(Cell cell, const vm::Machine& machine,
                            const vm::Machine& on_background) {
  const bool is_written = machine.has_student_written(cell.address);
  const bool is_cut_short = on_background.state() != machine.state();
  if (is_written != on_background.has_student_written(cell.address)) {
    return Pixel::unsure;
  }
  if (!is_written) {
    return is_cut_short ? std::optional(Pixel::unsure) : std::nullopt;
  }
  const int there = on_background.gba()->peek(cell.address) & cell.mask;
  if (there == (trial_background & cell.mask)) {
    return std::nullopt;
  }
  return there == (machine.gba()->peek(cell.address) & cell.mask) ? 0 : Pixel::unsure;
}

} // namespace

int Pixel::place_of(double x, double y) {
  const auto shifted = [](double at) {
    return static_cast<int>(std::fmin(std::fmax(at, -reach), reach)) + reach;
  };
  return shifted(y) * row + shifted(x);
}

int Pixel::x() const {
  return place % row - reach;
}

int Pixel::y() const {
  return place / row - reach;
}

Pixels pixels_drawn(const vm::Machine& machine, const vm::Machine& on_background) {
  Pixels pixels;
  // plot gives each x and y as results.
  const std::vector<double>& plotted = machine.results;
  for (size_t i = 0; i + 1 < plotted.size(); i += 2) {
    pixels.push_back({Pixel::place_of(plotted[i], plotted[i + 1]), white});
  }
  const hardware::Picture picture =
      machine.has_set_display() ? machine.gba()->still_picture() : hardware::Picture{};
  const uint16_t display = picture.empty() ? 0 : machine.gba()->peek(hardware::io::dispcnt);
  for (uint32_t index = 0; index < picture.size(); index++) {
    std::optional<int> color = picture[index];
    if (color == 0) {
      const std::optional<Cell> cell = cell_of(display, index);
      color = cell ? black_at(*cell, machine, on_background) : std::nullopt;
    }
    if (color) {
      const std::div_t at = std::div(static_cast<int>(index), width);
      pixels.push_back({Pixel::place_of(at.rem, at.quot), *color});
    }
  }
  if (!plotted.empty()) {
    sort_by(pixels, [](const Pixel& pixel) { return pixel.place; });
    pixels.erase(std::ranges::unique(pixels, {}, &Pixel::place).begin(), pixels.end());
  }
  return pixels;
}

hardware::Picture picture_of(const Pixels& pixels) {
  hardware::Picture picture(size_t{width} * height);
  for (const Pixel& pixel : pixels) {
    if (pixel.x() >= 0 && pixel.x() < width && pixel.y() >= 0 && pixel.y() < height) {
      const int index = pixel.y() * width + pixel.x();
      picture[static_cast<size_t>(index)] = static_cast<uint16_t>(pixel.color);
    }
  }
  return picture;
}

std::string runs_of(const Pixels& pixels) {
  std::string runs;
  int end = 0;
  for (size_t first = 0; first < pixels.size();) {
    const auto [place, color] = pixels[first];
    int length = 0;
    for (; first < pixels.size() && pixels[first] == Pixel{place + length, color}; first++) {
      length++;
    }
    for (const int number : {place - end, length, color}) {
      runs += std::to_string(number) + " ";
    }
    end = place + length;
  }
  return runs;
}

Pixels pixels_in(const std::string& runs) {
  const std::vector<int> numbers = numbers_in(runs);
  Pixels pixels;
  int place = 0;
  for (size_t i = 0; i + 2 < numbers.size(); i += 3) {
    place += numbers[i];
    for (int left = numbers[i + 1]; left > 0; left--) {
      pixels.push_back({place++, numbers[i + 2]});
    }
  }
  return pixels;
}

std::vector<int> numbers_in(const std::string& text) {
  std::vector<int> numbers;
  char* end = nullptr;
  for (const char* next = text.c_str();; next = end) {
    const long long number = std::strtoll(next, &end, 10);
    if (end == next) {
      return numbers;
    }
    numbers.push_back(static_cast<int>(number));
  }
}

} // namespace subpixel::judge
