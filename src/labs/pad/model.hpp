// Reading a controller: its three arrays, polling, masks and switch positions.
#pragma once

#include "engine/lab.hpp"
#include "engine/pads/controllers.hpp"
#include "labs/common/virtual_stick.hpp"
#include "labs/pad/poller.hpp"

namespace subpixel::pad {

enum class View : uint8_t { pads, edges, chords, switches };

constexpr int virtual_button_count = 8;

class Model final : public Lab {
public:
  void attach(const Controllers& controllers) override {
    controllers_ = &controllers;
  }
  void start(const Values& values) override;
  void step(const InputFrame& input) override;
  void draw(Screen& screen) const override;
  void report(JsonWriter& json) const override;
  void describe(Description& words) const override;
  [[nodiscard]] Edits adjust(const Values& values, Direction direction,
                             int frames_held) const override;
  [[nodiscard]] int last_frame() const override {
    return longest_raw_run;
  }

  [[nodiscard]] bool has_real_pads() const {
    return controllers_->latest() != nullptr;
  }
  // The real pad that the screen shows, as it is now, or null.
  [[nodiscard]] const Controller* real_pad() const;
  // That one's arrays, or else those of this frame.
  [[nodiscard]] RawPad shown_pad() const;

  [[nodiscard]] const Poller& poller() const {
    return poller_;
  }
  [[nodiscard]] Position position() const {
    return position_;
  }
  [[nodiscard]] bool has_chord() const;
  [[nodiscard]] bool has_pattern() const;
  // By the right test or the mistaken one, whichever is chosen.
  [[nodiscard]] bool counts_as_up(Position position) const;

private:
  struct Settings {
    View view = View::pads;
    bool takes_real_pads = false;
    bool has_demo = false;
    bool arrows_move_stick = false;
    bool masks_position = false;
    Family family = Family::xbox;
    SwitchKind kind = SwitchKind::eight_way;
    Position position = Center;
    int tap = 0;
    uint32_t hold = 0;
    uint32_t down = 0;
    uint32_t up = 0;
  };

  void read(InputFrame input);

  const Controllers* controllers_ = nullptr;
  Settings settings_;
  VirtualStick stick_;
  Poller poller_;
  int frame_ = 0;
  bool is_taken_over_ = false;
  bool is_virtual_held_ = false;
  Position position_ = Center;
  Point offset_;
};

} // namespace subpixel::pad
