#include <array>

#include "labs/spawn/model.hpp"

namespace subpixel::spawn {
namespace {

constexpr auto views = std::to_array<Option>({
    {"enemies", tr("spawn.views.enemies")},
    {"aim", tr("spawn.views.aim")},
});

constexpr Condition in_enemies{"view", "enemies"};
constexpr Condition in_aim{"view", "aim"};
constexpr Text degrees{"°"};

// A recording means nothing once the enemies or the aiming are different.
constexpr Parameter restarting(Parameter parameter) {
  parameter.restarts = true;
  return parameter;
}

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("spawn.parameters.view"),
     .initial = "enemies",
     .options = views},
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = tr("spawn.parameters.method"),
     .initial = "polar",
     .options = sphere_methods,
     .restarts = true,
     .shown_if = in_enemies},
    restarting(seed_parameter(in_enemies)),
    {.name = "seconds",
     .kind = ParameterKind::whole,
     .label = tr("spawn.parameters.seconds"),
     .unit = unit("s", tr("spawn.units.seconds")),
     .initial = "120",
     .range = {10, 300},
     .step = 10,
     .restarts = true,
     .shown_if = in_enemies},
    restarting(switch_parameter("pilot", tr("spawn.parameters.pilot"), "on", in_enemies)),
    {.name = "deadzone",
     .kind = ParameterKind::choice,
     .label = tr("spawn.parameters.deadzone"),
     .initial = "scaled",
     .options = deadzone_methods,
     .restarts = true,
     .shown_if = in_aim},
    {.name = "inner",
     .label = tr("spawn.parameters.inner"),
     .initial = "0.08",
     .range = {0, 0.3},
     .step = 0.005,
     .restarts = true,
     .shown_if = in_aim},
    source_parameter(in_aim),
    restarting(gate_parameter(in_aim)),
    restarting(drift_parameter("0.03", 0.2, 0.005, in_aim)),
    restarting(noise_parameter("0.01", 0.05, 0.001, in_aim)),
});

constexpr auto readouts = std::to_array<Readout>({
    {.name = "phase", .label = tr("spawn.readouts.phase"), .options = phases},
    {"secondsLeft", tr("spawn.readouts.secondsLeft"), tr("spawn.units.s")},
    {"score", tr("spawn.readouts.score")},
    {"playerScore", tr("spawn.readouts.playerScore")},
    {"playerShot", tr("spawn.readouts.playerShot")},
    {"enemies", tr("spawn.readouts.enemies")},
    {"shot", tr("spawn.readouts.shot")},
    {"hits", tr("spawn.readouts.hits")},
    {"capEnemies", tr("spawn.readouts.capEnemies")},
    {"capHits", tr("spawn.readouts.capHits")},
    {"capShare", tr("spawn.readouts.capShare"), {}, 0, true},
    {"lost", tr("spawn.readouts.lost"), {}, 0, true},
    {"yaw", tr("spawn.readouts.yaw"), degrees, 1},
    {"pitch", tr("spawn.readouts.pitch"), degrees, 1},
    {"turnRight", tr("spawn.readouts.turnRight"), degrees},
    {"turnUp", tr("spawn.readouts.turnUp"), degrees},
    {"distance", tr("spawn.readouts.distance")},
    {"rawY", tr("spawn.readouts.rawY")},
    {"rawDy", tr("spawn.readouts.rawDy")},
});

constexpr auto figures = std::to_array<Option>({
    {"map", tr("spawn.figures.map")},
    {"tally", tr("spawn.figures.tally")},
    {"nearest", tr("spawn.figures.nearest")},
});

constexpr auto captions = std::to_array<std::string_view>({"pad"});

constexpr LabSpec lab{
    .name = "spawn",
    .title = tr("spawn.title"),
    .pointer_help = tr("spawn.pointerHelp"),
    .stick_help = tr("spawn.stickHelp"),
    .a_help = tr("spawn.aHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .recorded_keys = key::directions | key::a,
    .pad_use = PadUse::raw_stick,
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::spawn
