// The real controllers that are connected now. They are outside any lab's timeline.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/pads/capture.hpp"
#include "engine/pads/pair_watcher.hpp"

namespace subpixel {

struct Controller {
  int slot = 0; // the index in the browser's list; the player is one more
  PadIdentity identity;
  PadReading reading;
  RawPad raw;
  std::optional<Profile> own_profile;
  RawPad when_last_used;
  bool has_left_corner = false;
  PairWatcher pair_watcher;
  // What it read at each of the last polls, while it was the pad in use.
  std::vector<RawPad> lately;
  // It only repeats what the pad in use has just done, as a pad that is listed twice does.
  bool is_echo = false;

  [[nodiscard]] Profile profile() const {
    return own_profile ? *own_profile : default_profile(raw, identity.is_standard);
  }
  [[nodiscard]] uint16_t keys() const;
  [[nodiscard]] Direction stick() const;
};

struct PlugEvent {
  bool is_arrival = false;
  int slot = 0;
  std::string name;
  double time_ms = 0; // on the page's clock, as the pads' timestamps are
};

// How far a stick reaches in equal steps of angle, anticlockwise from the right. 0.5 is full tilt.
using GateOutline = std::array<double, 32>;

class Controllers {
public:
  static constexpr size_t longest_log = 50;

  void connect(int slot, PadIdentity identity, double time_ms);
  void disconnect(int slot, double time_ms);
  // Returns whether anything changed.
  bool update(int slot, PadReading reading);

  // By slot.
  [[nodiscard]] const std::vector<Controller>& all() const {
    return all_;
  }
  [[nodiscard]] Controller* find(int slot);
  // The one that was used last, or null if there is none.
  [[nodiscard]] const Controller* latest() const;
  [[nodiscard]] const std::vector<PlugEvent>& log() const {
    return log_;
  }

  // While a pad is being mapped, no pad works the lab.
  bool is_mapping = false;
  // Of the pad in `capture_slot`.
  std::optional<Capture> capture;
  int capture_slot = 0;

  // From the deadzone lab's measurement, which the page stores.
  std::optional<GateOutline> own_gate;
  bool is_own_gate_real = false;

private:
  void notice_use(Controller& pad);
  void add_to_log(PlugEvent event);

  std::vector<Controller> all_;
  std::vector<PlugEvent> log_;
  int latest_slot_ = 0;
};

} // namespace subpixel
