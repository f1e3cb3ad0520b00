// The ROM's loop, and its keys. docs/contributing/gba.md lists them.
#include <algorithm>
#include <utility>

#include "engine/input.hpp"
#include "rom/hardware.hpp"
#include "rom/measure.hpp"
#include "rom/memory.hpp"
#include "rom/scenes.hpp"
#include "rom/title.hpp"

using namespace subpixel;
using namespace subpixel::rom;

namespace {

constexpr RomSettings built_in;

RomSettings settings_in_the_file() {
  // Hides where the pointer leads, or the compiler would use the values from before any patch.
  const RomSettings* patched = &built_in;
  asm volatile("" : "+r"(patched));
  return *patched;
}

template <typename Choice>
void cycle(Choice& choice, int count, uint16_t pressed, uint16_t next, uint16_t previous) {
  const int step = ((pressed & next) != 0 ? 1 : 0) - ((pressed & previous) != 0 ? 1 : 0);
  choice = static_cast<Choice>((static_cast<int>(choice) + step + count) % count);
}

void change_settings(RomSettings& settings, uint16_t pressed) {
  cycle(settings.number, 4, pressed, key::a, key::b);
  cycle(settings.scene, 3, pressed, key::r, key::l);
  cycle(settings.placement, 3, pressed, key::right, key::left);
  if ((pressed & key::up) != 0) {
    settings.balls = std::min<int32_t>(2 * settings.balls, most_balls);
  }
  if ((pressed & key::down) != 0) {
    settings.balls = std::max<int32_t>(settings.balls / 2, 1);
  }
}

uint16_t pressed_keys() {
  static uint16_t before;
  const uint16_t now = held_keys();
  const auto pressed = static_cast<uint16_t>(just_pressed(before, now));
  before = now;
  return pressed;
}

// Each press shows the new settings, until a second has passed without one.
void choose(RomSettings& settings, uint16_t pressed) {
  for (int quiet_frames = 0; quiet_frames < 60; quiet_frames++) {
    if (pressed != 0) {
      change_settings(settings, pressed);
      fill(0, 28, Screen::width, 100, ink::background);
      draw_title(settings);
      quiet_frames = 0;
    }
    wait_for_vblank();
    pressed = pressed_keys();
  }
}

} // namespace

int main() {
  RomSettings settings = settings_in_the_file();
  report.frames = 0;
  show_frame_buffer();
  if (settings.scene == Scene::measure) {
    measure_everything();
    report.frames = 1;
    while (true) {
      wait_for_vblank();
    }
  }

  start_scene(settings);
  bool is_paused = false;
  while (true) {
    wait_for_vblank();
    const uint16_t pressed = pressed_keys();
    if (pressed == key::start) {
      is_paused = !is_paused;
    } else if (pressed != 0) {
      choose(settings, pressed);
      start_scene(settings);
      is_paused = false;
    } else if (!is_paused && std::cmp_less(report.frames, settings.last_frame)) {
      step_scene(settings, use_placement(settings.placement));
    }
  }
}
