#include "rom/title.hpp"

#include "rom/hardware.hpp"

namespace subpixel::rom {
namespace {

constexpr int scale = 4;
constexpr int pitch = 4 * scale;

// Three columns by five rows. Each octal digit is one row, from the top.
constexpr char letters[] = "0123456789ABDEFILMNORSTWX";
constexpr int shapes[] = {075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                          075717, 025755, 065656, 065556, 074647, 074644, 072227, 044447, 057755,
                          065555, 025552, 065655, 034216, 072222, 055775, 055255};

void draw_words(const char* words, int top, Bgr555 color) {
  for (int left = 24; *words != 0; words++, left += pitch) {
    int shape = 0;
    for (int i = 0; letters[i] != 0; i++) {
      shape = letters[i] == *words ? shapes[i] : shape;
    }
    for (int cell = 0; cell < 15; cell++) {
      if (((shape >> (14 - cell)) & 1) != 0) {
        fill(left + cell % 3 * scale, top + cell / 3 * scale, scale, scale, color);
      }
    }
  }
}

} // namespace

void draw_title(const RomSettings& settings) {
  constexpr const char* numbers[] = {"INT", "FIXED", "FLOAT", "DDA"};
  constexpr const char* placements[] = {"ROM", "FAST ROM", "IWRAM"};
  char balls[] = "BALLS      ";
  for (int left = settings.balls, place = 10; left > 0; left /= 10, place--) {
    balls[place] = static_cast<char>('0' + left % 10);
  }
  const char* const scenes[] = {"ONE BALL", balls, "LINE"};

  draw_words(scenes[static_cast<int>(settings.scene)], 36, ink::white);
  draw_words(numbers[settings.number], 68, ink::orange);
  draw_words(placements[static_cast<int>(settings.placement)], 100, ink::blue);
}

} // namespace subpixel::rom
