// The session, in the shapes that the page reads (web/core/bridge/shapes.ts).
#pragma once

#include <string>

#include "bridge/shapes.hpp"
#include "engine/session.hpp"

namespace subpixel {

// All that a lab declares.
[[nodiscard]] bridge::LabDescription description_of(const LabSpec& spec);

// The open lab, its values and its transport.
[[nodiscard]] bridge::Status status_of(const Session& session);

// What a link needs in order to replay the run up to this frame.
[[nodiscard]] bridge::Run run_of(const Session& session);

[[nodiscard]] std::string readouts_json(const Session& session);

[[nodiscard]] std::string screen_in_words(const Session& session);

} // namespace subpixel
