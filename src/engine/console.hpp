// Runs a session in real time, and gives the ten keys the meanings that they have in every lab.
#pragma once

#include "engine/frame_clock.hpp"
#include "engine/session.hpp"

namespace subpixel {

class Console {
public:
  explicit Console(Session& session) : session_(session) {}

  // Called once for each frame of the display.
  void tick(double elapsed_ms, const InputFrame& input);

  // False when more ticks would change nothing until the input does.
  [[nodiscard]] bool is_busy() const;

private:
  void run_frame(const InputFrame& input);
  void use_transport_keys(const InputFrame& input, uint16_t pressed);
  void cycle_main_choice(int places);
  void use_stick_as_knob(Direction direction);

  Session& session_;
  FrameClock clock_;
  uint16_t keys_since_frame_ = 0;
  InputFrame previous_;
  int frames_shoulder_held_ = 0;
  int frames_direction_held_ = 0;
};

} // namespace subpixel
