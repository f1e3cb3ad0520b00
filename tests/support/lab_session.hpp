#pragma once

#include "engine/reports.hpp"
#include "engine/session.hpp"
#include "labs/catalog.hpp"
#include "support/testing.hpp"

namespace subpixel::testing {

inline std::string status_json(const Session& session) {
  return bridge::to_json(status_of(session));
}

// A paused session with one lab open, read as the page reads it.
class LabSession : public Session {
public:
  explicit LabSession(std::string_view lab, const Edits& edits = {}) : Session(lab_catalog()) {
    REQUIRE(open(lab, edits).value_or("").empty());
    set_playing(false);
  }

  // The JSON text of a readout that is not a list.
  [[nodiscard]] std::string readout_text(const std::string& name) const {
    const std::string json = readouts_json(*this);
    const std::string key = "\"" + name + "\":";
    REQUIRE(json.find(key) != std::string::npos);
    const size_t start = json.find(key) + key.size();
    return json.substr(start, json.find_first_of(",}", start) - start);
  }

  [[nodiscard]] double readout(const std::string& name) const {
    return std::stod(readout_text(name));
  }

  [[nodiscard]] int frame() const {
    return timeline().frame();
  }
};

} // namespace subpixel::testing
