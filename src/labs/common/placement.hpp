// The parameter that chooses a column of the cost table.
#pragma once

#include "engine/parameter.hpp"

namespace subpixel {

inline constexpr auto placement_options = std::to_array<Option>({
    {"rom", {"ROM"}},
    {"rom-fast", tr("common.placementOptions.romFast")},
    {"iwram", {"IWRAM"}},
});

inline constexpr Parameter placement_parameter{.name = "placement",
                                               .kind = ParameterKind::choice,
                                               .label = tr("common.parameters.placement"),
                                               .initial = "rom",
                                               .options = placement_options};

} // namespace subpixel
