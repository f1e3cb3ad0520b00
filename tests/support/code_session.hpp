#pragma once

#include "support/exercises.hpp"
#include "support/lab_session.hpp"
#include "workbench/workbench.hpp"

namespace subpixel::testing {

// A session with the interpreter connected, as the page connects it.
class CodeSession : public LabSession {
public:
  explicit CodeSession(std::string_view lab, const Edits& edits = {}) : LabSession(lab, edits) {
    connect_code(requests_to(bench));
    settle();
  }

  // Returns how many slices it took.
  int settle() {
    int slices = 0;
    for (; is_behind(); slices++) {
      catch_up();
    }
    return slices;
  }

  int run(int frames, uint16_t keys = 0) {
    step(frames, {.keys = keys});
    return settle();
  }

  [[nodiscard]] std::string report() {
    return bridge::to_json(bench.report());
  }

  workbench::Workbench bench;
};

} // namespace subpixel::testing
