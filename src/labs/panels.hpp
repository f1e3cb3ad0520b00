#pragma once

#include <memory>

#include "engine/lab.hpp"
#include "ui/panel.hpp"

namespace subpixel {

// The panel of a lab in lab_list.inc. It is kept apart from the catalog, which needs no ImGui.
[[nodiscard]] std::unique_ptr<ui::Panel> make_panel_for(const LabSpec& spec);

} // namespace subpixel
