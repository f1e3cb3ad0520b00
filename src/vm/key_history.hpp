// The keys of each frame from frame 0: those that the lab wants, and those that have been run.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace subpixel::vm {

class KeyHistory {
public:
  // These say where to get to.
  void want_start() {
    wanted_ = {0};
    same_frames_ = 0;
    count_same_frames();
  }
  void want_frame(uint16_t keys) {
    wanted_.push_back(keys);
    count_same_frames();
  }
  void want_no_more() {
    wanted_ = ran_;
    same_frames_ = ran_.size();
  }

  [[nodiscard]] size_t wanted_frames() const {
    return wanted_.size();
  }
  [[nodiscard]] size_t begun_frames() const {
    return ran_.size();
  }
  // So many were run with the keys that are wanted, and need not be run again.
  [[nodiscard]] size_t same_frames() const {
    return same_frames_;
  }
  [[nodiscard]] bool must_go_back() const {
    return same_frames_ < ran_.size() || ran_.empty();
  }
  [[nodiscard]] bool has_frames_left() const {
    return ran_.size() < wanted_.size();
  }
  [[nodiscard]] bool is_behind() const {
    return must_go_back() || has_frames_left();
  }

  // Returns its keys.
  uint16_t begin_frame() {
    ran_.push_back(wanted_[ran_.size()]);
    count_same_frames();
    return ran_.back();
  }
  void go_back_to(size_t frames) {
    ran_.resize(frames);
    same_frames_ = std::min(same_frames_, frames);
  }

private:
  void count_same_frames() {
    const size_t in_both = std::min(ran_.size(), wanted_.size());
    while (same_frames_ < in_both && ran_[same_frames_] == wanted_[same_frames_]) {
      same_frames_++;
    }
  }

  std::vector<uint16_t> wanted_{0};
  std::vector<uint16_t> ran_;
  size_t same_frames_ = 0;
};

} // namespace subpixel::vm
