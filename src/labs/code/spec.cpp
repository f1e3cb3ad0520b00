#include <array>

#include "labs/code/model.hpp"
#include "labs/common/placement.hpp"

namespace subpixel::code {
namespace {

constexpr std::string_view first_program =
#include "embedded/ball.c.inc"
    ;

constexpr auto placements = std::to_array<Option>(
    {placement_options[0], placement_options[1], placement_options[2], {"ewram", {"EWRAM"}}});

constexpr auto machine_options = std::to_array<Option>({
    {"checked", tr("code.machineOptions.checked")},
    {"gba", {"GBA"}},
});

constexpr auto fault_options = std::to_array<Option>({
    {"stop", tr("code.faultOptions.stop")},
    {"warn", tr("code.faultOptions.warn")},
});

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "source",
     .kind = ParameterKind::text,
     .label = tr("code.parameters.source"),
     .initial = first_program,
     .restarts = true},
    {.name = "placement",
     .kind = ParameterKind::choice,
     .label = placement_parameter.label,
     .initial = "rom",
     .options = placements},
    {.name = "machine",
     .kind = ParameterKind::choice,
     .label = tr("code.parameters.machine"),
     .initial = "checked",
     .options = machine_options},
    {.name = "faults",
     .kind = ParameterKind::choice,
     .label = tr("code.parameters.faults"),
     .initial = "stop",
     .options = fault_options,
     .compact = true,
     .shown_if = {"machine", "checked"}},
});

constexpr auto readouts = std::to_array<Readout>({
    {"output", tr("code.readouts.output")},
    {"done", tr("code.readouts.done")},
    {"error", tr("code.readouts.error")},
    {"warnings", tr("code.readouts.warnings")},
    {"cycles", tr("code.readouts.cycles")},
});

// They are all HTML. A view of the machine opens by itself only where it is listed.
constexpr auto figures = std::to_array<Option>({
    {"variables", tr("code.figures.variables")},
    {"cycles", tr("code.figures.cycles")},
    {"palette", tr("code.figures.palette")},
    {"tiles", tr("code.figures.tiles")},
    {"maps", tr("code.figures.maps")},
    {"sprites", tr("code.figures.sprites")},
    {"memory", tr("code.figures.memory")},
    {"registers", tr("code.figures.registers")},
});

constexpr LabSpec lab{
    .name = "code",
    .title = tr("code.title"),
    .stick_help = tr("code.stickHelp"),
    .a_help = tr("code.aHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .recorded_keys = key::all,
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::code
