// What a lab's model declares and does. It knows nothing of ImGui, SDL or the page.
#pragma once

#include <memory>
#include <span>

#include "base/json.hpp"
#include "engine/code_runner.hpp"
#include "engine/description.hpp"
#include "engine/input.hpp"
#include "engine/recording.hpp"
#include "engine/screen.hpp"
#include "engine/values.hpp"

namespace subpixel {

class Controllers;
struct RomSettings;

// What a lab is given beside its values. It is up to date whenever the lab starts.
struct LabSetting {
  const CodeRunner* runner = nullptr;
  // Set while a student's function stands in for one of the lab's kernels.
  WrittenFunction written;
  // That function's, or a teacher's own exercise, which the lab does not call.
  std::string_view exercise;
};

class Lab {
public:
  Lab() = default;
  Lab(const Lab&) = delete;
  Lab& operator=(const Lab&) = delete;
  virtual ~Lab() = default;

  // For a lab that shows the real controllers as they are now. They outlive it, and step() must
  // not look at them.
  virtual void attach(const Controllers& /*controllers*/) {}

  // Goes to frame 0. The state after that follows from `values` and the inputs to step() alone,
  // because rewinding is starting again and replaying them.
  virtual void start(const Values& values) = 0;
  virtual void step(const InputFrame& input) = 0;
  virtual void draw(Screen& screen) const = 0;

  // Writes a key and a value for each declared readout.
  virtual void report(JsonWriter& json) const = 0;
  // Says what draw() shows, for screen readers.
  virtual void describe(Description& words) const = 0;

  [[nodiscard]] virtual int last_frame() const {
    return longest_run;
  }

  // What stops the lab from doing as its parameters ask, for the page's notice.
  [[nodiscard]] virtual Text warning() const {
    return {};
  }

  // The parameters that input has changed since frame 0, with their values now.
  [[nodiscard]] virtual Edits steered() const {
    return {};
  }

  // The stick as a knob on the parameters. It acts in real time, paused or not, and is not
  // recorded.
  [[nodiscard]] virtual Edits adjust(const Values& /*values*/, Direction /*direction*/,
                                     int /*frames_held*/) const {
    return {};
  }

  // For a lab whose steps only queue work. Time stands still while it is behind.
  [[nodiscard]] virtual bool is_behind() const {
    return false;
  }
  // Does a slice of that work. Returns the frame to pause at, if it has stopped short.
  [[nodiscard]] virtual std::optional<int> catch_up() {
    return std::nullopt;
  }

  LabSetting setting;
};

// A kernel that students may write their own version of (src/judge).
struct ExerciseSlot {
  std::string_view name;
  // When the lab uses it. That option is then labelled as the student's.
  Condition used_if;
  Condition also_if;
};

struct Readout {
  std::string_view name;
  Text label;
  Text unit;
  int decimals = 0;      // at most, when shown as text
  bool is_share = false; // from 0 to 1, shown as a percentage
  // For one that is a word: each that it can be, with the label that people see.
  std::span<const Option> options;
};

// What a lab takes from a real controller. All but `game` need a "source" parameter.
enum class PadUse : uint8_t {
  game,             // the ten keys, and the stick past a deadzone
  raw_stick,        // the keys, and the stick as it is, in InputFrame::raw
  raw_pad,          // everything in InputFrame::raw, and no keys
  stick_parameters, // the keys, and the stick as the parameters "sx" and "sy"
};

struct LabSpec {
  std::string_view name;
  Text title;
  Text pointer_help; // what dragging on the screen does
  Text stick_help;   // what the stick and the direction keys do
  Text a_help;       // what the A key does, where there is no main choice
  std::span<const Parameter> parameters;
  std::span<const Readout> readouts;
  // The id and the title of each figure that its panel can have.
  std::span<const Option> figures;
  // The ids of the words and guides over the screen that a lesson may leave out for a while.
  std::span<const std::string_view> captions;
  // The choice that the A and B keys step through, if any.
  std::string_view main_choice;
  // The keys that step() uses, which are recorded with the stick. With none it gets no input.
  // They lose the meanings that they have in other labs.
  uint16_t recorded_keys = 0;
  PadUse pad_use = PadUse::game;
  // How many of its frames it plays in one GBA frame. Less than 1 gives time to read each.
  double pace = 1;
  // How long the last frame stays up before a playing lab starts again.
  int rest_frames = 0;
  std::array<ExerciseSlot, 4> exercises{};
  std::unique_ptr<Lab> (*make)() = nullptr;
  // For a lab that the GBA ROM can run too: puts these values into its settings.
  void (*fill_rom)(const Values& values, RomSettings& rom) = nullptr;
};

template <typename Model> std::unique_ptr<Lab> make_lab() {
  return std::make_unique<Model>();
}

} // namespace subpixel
