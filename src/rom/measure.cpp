#include "rom/measure.hpp"

#include <bit>
#include <initializer_list>
#include <iterator>

#include "engine/costs.hpp"
#include "kernels/random.hpp"
#include "rom/hardware.hpp"
#include "rom/memory.hpp"

namespace subpixel::rom {
namespace {

constexpr Number numbers[] = {NumberWhole, NumberFixed, NumberFloating, NumberDda};

void record(uint32_t cycles, int times) {
  report.measured[report.measured_count++] =
      static_cast<uint32_t>(uint64_t{cycles} * 100 / static_cast<uint32_t>(times));
}

// The call is left in: a game would make one too.
void measure_ball_steps(const Workloads& work) {
  constexpr int frames = 600;
  for (const auto step : work.step_ball) {
    RomBall ball;
    record(cycles_of([&] {
             for (int frame = 0; frame < frames; frame++) {
               step(ball);
             }
           }),
           frames);
  }
}

void measure_swarm(const Workloads& work, Number number) {
  constexpr int balls = 250;
  constexpr int frames = 20;
  uint16_t* const places = swarm.places[0];
  uint32_t moving = 0;
  uint32_t placing = 0;
  uint32_t drawing = 0;
  launch_balls(swarm.balls, balls, number);
  for (int frame = 0; frame < frames; frame++) {
    moving += cycles_of([&] { work.move(swarm.balls, balls, number); });
    placing += cycles_of([&] { work.place(swarm.balls, balls, number, places); });
    drawing += cycles_of([&] {
      work.erase(vram(), places, balls, ink::background);
      work.draw(vram(), places, balls, swarm_colors);
    });
  }
  for (const uint32_t cycles : {moving, placing, drawing}) {
    record(cycles, balls * frames);
  }
}

// The mean over slopes from level to as steep as fits, with the pixels plotted.
void measure_lines(const Workloads& work, Number number) {
  constexpr int slopes = 16;
  for (const int length : measured_line_lengths) {
    const int run = length - 1;
    uint32_t cycles = 0;
    for (int slope = 0; slope < slopes; slope++) {
      const int steepest = run < Screen::height ? run : Screen::height - 1;
      const int rise = (steepest * (2 * slope + 1) + slopes) / (2 * slopes);
      const RomLine line{{0, 0, run, rise}, run >> 1};
      cycles += cycles_of([&] { work.draw_line(line, number); });
    }
    record(cycles, slopes);
  }
}

// Of a position, up to 256, with a velocity or an angle, up to 4. In 24.8, or as floats.
void measure_operations(const Workloads& work) {
  constexpr int pairs = 200;
  int32_t integers[2 * pairs];
  int32_t floats[2 * pairs];
  for (uint32_t i = 0; i < 2 * pairs; i++) {
    integers[i] = 1 + static_cast<int32_t>(random_bits(1, i) >> (i % 2 == 0 ? 16 : 22));
    floats[i] = std::bit_cast<int32_t>(static_cast<float>(integers[i]) / 256);
  }
  const auto time = [&](Operation operation) {
    const bool takes_integers =
        operation < Operation::float_add || operation == Operation::float_from_int ||
        (operation >= Operation::memory && operation <= Operation::wide_divide);
    const int32_t* words = takes_integers ? integers : floats;
    return cycles_of([&] { work.repeat(operation, words, pairs); });
  };
  // In one pass, so that the bare loop is timed by the very same instructions as the rest.
  uint32_t cycles[1 + operation_count + further_operation_count];
  for (size_t operation = 0; operation < std::size(cycles); operation++) {
    cycles[operation] = time(static_cast<Operation>(operation));
  }
  for (size_t operation = 1; operation < std::size(cycles); operation++) {
    record(cycles[operation] - cycles[0], pairs);
  }
}

} // namespace

void measure_everything() {
  report.measured_count = 0;
  for (const Placement placement : {Placement::rom, Placement::rom_fast, Placement::iwram}) {
    const Workloads& work = use_placement(placement);
    measure_ball_steps(work);
    for (const Number number : numbers) {
      measure_swarm(work, number);
    }
    for (const Number number : {NumberDda, NumberFixed, NumberFloating}) {
      measure_lines(work, number);
    }
    measure_operations(work);
  }
}

} // namespace subpixel::rom
