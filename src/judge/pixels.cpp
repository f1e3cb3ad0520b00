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

Pixels pixels_drawn(const vm::Machine& machine) {
  Pixels pixels;
  // plot gives each x and y as results.
  const std::vector<double>& plotted = machine.results;
  for (size_t i = 0; i + 1 < plotted.size(); i += 2) {
    pixels.push_back({Pixel::place_of(plotted[i], plotted[i + 1]), white});
  }
  const hardware::Picture picture =
      machine.has_set_display() ? machine.gba()->still_picture() : hardware::Picture{};
  for (int index = 0; index < std::ssize(picture); index++) {
    if (const int color = picture[static_cast<size_t>(index)]; color != 0) {
      const std::div_t at = std::div(index, width);
      pixels.push_back({Pixel::place_of(at.rem, at.quot), color});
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
