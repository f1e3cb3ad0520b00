#include <array>

#include "labs/bounce/model.hpp"

namespace subpixel::bounce {
namespace {

constexpr Text pixels{"px"};
constexpr Text pixels_a_frame = unit("px/frame", tr("bounce.units.pixelsAFrame"));

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "speed",
     .label = tr("bounce.parameters.speed"),
     .unit = pixels_a_frame,
     .initial = "2",
     .range = {0.5, 12},
     .step = 0.25,
     .restarts = true},
    {.name = "offset",
     .kind = ParameterKind::whole,
     .label = tr("bounce.parameters.offset"),
     .unit = pixels,
     .initial = "10",
     .range = {-16, 16},
     .restarts = true},
    switch_parameter("pilot", tr("bounce.parameters.pilot"), "on"),
    switch_parameter("sliding", tr("bounce.parameters.sliding"), "on"),
    switch_parameter("sticking", tr("bounce.parameters.sticking"), "off"),
    switch_parameter("tunnelling", tr("bounce.parameters.tunnelling"), "off"),
});

constexpr auto readouts = std::to_array<Readout>({
    {"x", tr("bounce.readouts.x"), pixels, 8},
    {"y", tr("bounce.readouts.y"), pixels, 8},
    {"dx", tr("bounce.readouts.dx"), pixels_a_frame, 8},
    {"dy", tr("bounce.readouts.dy"), pixels_a_frame, 8},
    {"speed", tr("bounce.readouts.speed"), pixels_a_frame, 3},
    {"lean", tr("bounce.readouts.lean"), {"°"}, 1},
    {"barX", tr("bounce.readouts.barX"), pixels, 2},
    {"wallX", tr("bounce.readouts.wallX"), pixels, 2},
    {.name = "phase", .label = tr("bounce.readouts.phase"), .options = phases},
    {"score", tr("bounce.readouts.score")},
    {"playerScore", tr("bounce.readouts.playerScore")},
    {"lives", tr("bounce.readouts.lives")},
    {"returns", tr("bounce.readouts.returns")},
    {"stuckFrames", tr("bounce.readouts.stuckFrames")},
    {"tunnels", tr("bounce.readouts.tunnels")},
    {"faultFrame", tr("bounce.readouts.faultFrame")},
});

constexpr auto figures = std::to_array<Option>({
    {"variables", tr("bounce.figures.variables")},
    {"zones", tr("bounce.figures.zones")},
    {"closeUp", tr("bounce.figures.closeUp")},
    {"faults", tr("bounce.figures.faults")},
});

constexpr LabSpec lab{
    .name = "bounce",
    .title = tr("bounce.title"),
    .pointer_help = tr("bounce.pointerHelp"),
    .stick_help = tr("bounce.stickHelp"),
    .a_help = tr("bounce.aHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .recorded_keys = key::left | key::right | key::a,
    .exercises = {{{"move"}, {"bounce"}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::bounce
