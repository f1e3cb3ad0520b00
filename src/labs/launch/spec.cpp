#include <array>

#include "labs/launch/model.hpp"

namespace subpixel::launch {
namespace {

constexpr auto views = std::to_array<Option>({
    {"stick", tr("launch.views.stick")},
    {"throw", tr("launch.views.throw")},
});

constexpr Condition in_stick{"view", "stick"};
constexpr Condition in_throw{"view", "throw"};
constexpr Text percent{"%"};
constexpr Text degrees{"°"};

constexpr Parameter shown_in_stick(Parameter parameter) {
  parameter.shown_if = in_stick;
  return parameter;
}

constexpr auto parameters = std::to_array<Parameter>({
    stick_parameter("sx", {"sx"}, "90"),
    stick_parameter("sy", {"sy"}, "-90"),
    {.name = "percent",
     .label = tr("launch.parameters.percent"),
     .unit = percent,
     .initial = "140",
     .range = {0, most_percent},
     .slider = {0, 250}},
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("launch.parameters.view"),
     .initial = "stick",
     .options = views},
    shown_in_stick(controller_parameter()),
    drift_parameter("0", 50, 1, in_stick),
    noise_parameter("0", 12, 0.5, in_stick),
    source_parameter(in_stick),
    {.name = "angle",
     .label = tr("launch.parameters.angle"),
     .unit = degrees,
     .initial = "70",
     .range = {0, 90},
     .shown_if = in_throw},
    {.name = "weight",
     .label = tr("launch.parameters.weight"),
     .initial = "90",
     .range = {20, 200},
     .slider = {60, 140},
     .shown_if = in_throw},
    {.name = "base",
     .label = tr("launch.parameters.base"),
     .initial = "50",
     .range = {0, 200},
     .shown_if = in_throw},
    {.name = "growth",
     .label = tr("launch.parameters.growth"),
     .initial = "220",
     .range = {0, 400},
     .shown_if = in_throw},
    {.name = "first",
     .label = tr("launch.parameters.first"),
     .unit = percent,
     .initial = "8",
     .range = {0, 50},
     .compact = true,
     .shown_if = in_throw},
    {.name = "damage",
     .label = tr("launch.parameters.damage"),
     .unit = percent,
     .initial = "3",
     .range = {0, 50},
     .compact = true,
     .shown_if = in_throw},
});

constexpr auto readouts = std::to_array<Readout>({
    {"inputX", tr("launch.readouts.inputX"), {}, 4},
    {"inputY", tr("launch.readouts.inputY"), {}, 4},
    {"knockback", tr("launch.readouts.knockback"), {}, 1},
    {"angle", tr("launch.readouts.angle"), degrees, 1},
    {"speed", tr("launch.readouts.speed"), {}, 3},
    {"frames", tr("launch.readouts.frames")},
    {"ko", tr("launch.readouts.ko")},
    {.name = "blastLine", .label = tr("launch.readouts.blastLine"), .options = blast_lines},
    {"koPercent", tr("launch.readouts.koPercent"), percent},
    {"restPercent", tr("launch.readouts.restPercent"), percent},
    {"sidewaysPercent", tr("launch.readouts.sidewaysPercent"), percent},
    {"diagonalPercent", tr("launch.readouts.diagonalPercent"), percent},
    {"diagonalGain", tr("launch.readouts.diagonalGain"), tr("launch.units.points"), 1},
    {"bestHold", tr("launch.readouts.bestHold"), degrees},
    {"bestPercent", tr("launch.readouts.bestPercent"), percent},
});

constexpr auto figures = std::to_array<Option>({
    {"around", tr("launch.figures.around")},
    {"holds", tr("launch.figures.holds")},
    {"table", tr("launch.figures.table")},
});

constexpr auto captions = std::to_array<std::string_view>({"angles", "knockback", "fastLine"});

constexpr LabSpec lab{
    .name = "launch",
    .title = tr("launch.title"),
    .pointer_help = tr("launch.pointerHelp"),
    .stick_help = tr("launch.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "controller",
    .pad_use = PadUse::stick_parameters,
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::launch
