// One run of a lab: its starting values, its recorded input and the frame it stands at.
#pragma once

#include <memory>

#include "engine/lab.hpp"
#include "engine/recording.hpp"

namespace subpixel {

struct StudentCode {
  std::string exercise;
  // Null for a teacher's own exercise, which no lab calls.
  const ExerciseSlot* slot = nullptr;
  std::string source;
};

class Timeline {
public:
  Timeline(const LabSpec& spec, Values start, const Controllers& controllers);

  // Makes this a run of another lab, at frame 0.
  void open(const LabSpec& spec, Values start);

  // One frame on. Live input replaces the recorded future; without any, the recording plays.
  void advance(InputFrame live);

  // Goes to the nearest frame that the run has.
  void seek(int frame);

  // Makes this another run, and replays it up to `frame`.
  void rewrite(Values start, Recording recording, int frame);

  // Replays the run with this function in place of a kernel, until another lab is opened.
  void use_code(StudentCode code, int frame);
  void connect_code(CodeRunner runner);
  // Does a slice of the lab's queued work, as Lab::catch_up.
  [[nodiscard]] std::optional<int> catch_up() {
    return lab_->catch_up();
  }

  [[nodiscard]] const StudentCode& code() const {
    return code_;
  }
  [[nodiscard]] const LabSpec& spec() const {
    return *spec_;
  }
  [[nodiscard]] const Lab& lab() const {
    return *lab_;
  }
  [[nodiscard]] const Values& start_values() const {
    return start_;
  }
  [[nodiscard]] const Recording& recording() const {
    return recording_;
  }
  [[nodiscard]] int frame() const {
    return frame_;
  }
  [[nodiscard]] bool is_at_end() const {
    return frame_ >= lab_->last_frame();
  }

  // The starting values, with what steering has changed since.
  [[nodiscard]] Values values() const;

  // The frame at the right end of the scrub bar.
  [[nodiscard]] int horizon() const;

private:
  void restart();

  const Controllers* controllers_;
  const LabSpec* spec_ = nullptr;
  std::unique_ptr<Lab> lab_;
  Values start_;
  Recording recording_;
  CodeRunner runner_;
  StudentCode code_;
  unsigned code_version_ = 0;
  int frame_ = 0;
  int furthest_frame_ = 0;
};

} // namespace subpixel
