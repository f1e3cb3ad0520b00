#include "rom/scenes.hpp"

#include "rom/hardware.hpp"
#include "rom/memory.hpp"

namespace subpixel::rom {
namespace {

void step_one_ball(const Workloads& work, int number) {
  constexpr int side = 5;
  static Pixel drawn;
  const Pixel now = work.step_ball[number](report.ball);
  fill(drawn.x, drawn.y, side, side, ink::background);
  fill(now.x, now.y, side, side, ink::orange);
  drawn = now;
}

// The slow passes come first, so that the balls are off the screen for as short a time as can be.
void step_swarm(const Workloads& work, int count, Number number) {
  const uint16_t* const before = swarm.places[report.frames % 2];
  uint16_t* const now = swarm.places[1 - report.frames % 2];
  work.move(swarm.balls, count, number);
  work.place(swarm.balls, count, number, now);
  work.erase(vram(), before, count, ink::background);
  work.draw(vram(), now, count, swarm_colors);
}

} // namespace

void start_scene(const RomSettings& settings) {
  fill(0, 0, Screen::width, Screen::height, ink::background);
  report.frames = 0;
  report.scene = settings.scene;
  report.number = settings.number;
  report.placement = settings.placement;
  report.balls = settings.balls;
  report.ball = settings.ball;
  if (settings.scene == Scene::balls) {
    const auto number = static_cast<Number>(settings.number);
    launch_balls(swarm.balls, settings.balls, number);
    place_balls(swarm.balls, settings.balls, number, swarm.places[0]);
  }
}

void step_scene(const RomSettings& settings, const Workloads& work) {
  const auto number = static_cast<Number>(settings.number);
  if (settings.scene == Scene::ball) {
    step_one_ball(work, settings.number);
  } else if (settings.scene == Scene::balls) {
    step_swarm(work, settings.balls, number);
  } else {
    work.draw_line(settings.line, number);
  }
  report.frames++;
}

} // namespace subpixel::rom
