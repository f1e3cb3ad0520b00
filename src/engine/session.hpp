// The open lab and its transport. The ImGui controls, the keys and the page all act through this.
#pragma once

#include <optional>
#include <span>

#include "engine/pads/controllers.hpp"
#include "engine/timeline.hpp"

namespace subpixel {

using Catalog = std::span<const LabSpec* const>;

class Session {
public:
  // Opens the first lab of the catalog, playing.
  explicit Session(Catalog catalog);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // These are all or nothing.
  [[nodiscard]] Refusal open(std::string_view lab_name, const Edits& edits);
  [[nodiscard]] Refusal set(const Edits& edits);
  // Has the lab call a student's function in place of the kernel that the exercise is about.
  [[nodiscard]] Refusal set_code(std::string_view exercise, std::string_view source);
  [[nodiscard]] Refusal set_rate(std::string_view typed);
  [[nodiscard]] Refusal set_recording(std::string_view text);
  [[nodiscard]] Refusal seek(std::string_view typed_frame);
  // Makes a playing lab pause when it gets to this frame.
  [[nodiscard]] Refusal pause_at(std::string_view typed_frame);
  // Stops at either end of the run.
  [[nodiscard]] Refusal step(std::string_view typed_count, const InputFrame& input);

  // For edits that the engine makes itself, which are always in range.
  void change(const Edits& edits);
  void seek(int frame);
  void step(int count, const InputFrame& input = {});
  void reset();
  void set_playing(bool playing);

  // One GBA frame of real time passes. A playing lab advances by its rate.
  void pass_time(const InputFrame& input);

  void connect_code(decltype(CodeRunner::ask) ask);
  [[nodiscard]] bool is_behind() const {
    return timeline_.lab().is_behind();
  }
  // Does a slice of the lab's queued work, if it has any.
  void catch_up();

  [[nodiscard]] Controllers& controllers() {
    return controllers_;
  }
  // Whoever changes the controllers calls this, for the labs that show them.
  void notice_controllers();

  [[nodiscard]] Catalog catalog() const {
    return catalog_;
  }
  [[nodiscard]] const Timeline& timeline() const {
    return timeline_;
  }
  [[nodiscard]] const LabSpec& spec() const {
    return timeline_.spec();
  }
  [[nodiscard]] Values values() const {
    return timeline_.values();
  }
  [[nodiscard]] bool is_playing() const {
    return playing_;
  }
  [[nodiscard]] std::string rate_text() const;

  // Changes whenever anything that is shown does.
  [[nodiscard]] unsigned revision() const {
    return revision_;
  }
  // The same, except that it stands still while a lab merely plays on.
  [[nodiscard]] unsigned edit_count() const {
    return revision_ - revisions_by_playing_;
  }

  [[nodiscard]] const Screen& screen();

private:
  static constexpr Value normal_rate{.number = {1}};

  [[nodiscard]] Range frames() const;
  [[nodiscard]] static Refusal read_whole(std::string_view name, Range range,
                                          std::string_view typed, int& whole);

  Catalog catalog_;
  Controllers controllers_;
  Timeline timeline_;
  bool playing_ = true;
  Value rate_ = normal_rate;
  double frames_owed_ = 0;
  uint16_t keys_since_step_ = 0;
  int frames_rested_ = 0;
  std::optional<int> pause_frame_;

  unsigned revision_ = 1;
  unsigned revisions_by_playing_ = 0;
  unsigned drawn_revision_ = 0;
  Screen screen_;
};

} // namespace subpixel
