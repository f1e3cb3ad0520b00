#include <array>

#include "labs/stick/model.hpp"

namespace subpixel::stick {
namespace {

constexpr auto views = std::to_array<Option>({
    {"game", tr("stick.views.game")},
    {"gates", tr("stick.views.gates")},
    {"quirks", tr("stick.views.quirks")},
    {"mods", tr("stick.views.mods")},
});

constexpr Condition in_game{"view", "game"};
constexpr Condition in_gates{"view", "gates"};
constexpr Condition in_quirks{"view", "quirks"};
constexpr Condition in_mods{"view", "mods"};

constexpr auto parameters = std::to_array<Parameter>({
    stick_parameter("sx", {"sx"}, "100"),
    stick_parameter("sy", {"sy"}, "45"),
    controller_parameter(),
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("stick.parameters.view"),
     .initial = "game",
     .options = views},
    {.name = "divisor",
     .label = tr("stick.parameters.divisor"),
     .initial = "118",
     .range = {1, 256},
     .slider = {64, 160},
     .shown_if = in_game},
    {.name = "clamp",
     .label = tr("stick.parameters.clamp"),
     .initial = "1",
     .range = {0.1, 2},
     .slider = {0.5, 1.5},
     .step = 0.01,
     .shown_if = in_game},
    {.name = "cut",
     .label = tr("stick.parameters.cut"),
     .initial = "0.2",
     .range = {0, 1},
     .slider = {0, 0.6},
     .step = 0.01,
     .shown_if = in_game},
    switch_parameter("asin", tr("stick.parameters.asin"), "off", in_game),
    {.name = "radius",
     .label = tr("stick.parameters.radius"),
     .initial = "128",
     .range = {80, 180},
     .shown_if = in_gates},
    source_parameter(in_gates),
    switch_parameter("steps", tr("stick.parameters.steps"), "off", in_quirks),
    switch_parameter("wobble", tr("stick.parameters.wobble"), "off", in_quirks),
    drift_parameter("0", 50, 1, in_quirks),
    noise_parameter("0", 12, 0.5, in_quirks),
    {.name = "shift",
     .label = tr("stick.parameters.shift"),
     .initial = "0",
     .range = {0, 40},
     .shown_if = in_mods},
    {.name = "notch",
     .label = tr("stick.parameters.notch"),
     .initial = "0",
     .range = {0, 35},
     .shown_if = in_mods},
});

constexpr Text degrees{"°"};

constexpr auto readouts = std::to_array<Readout>({
    {"valueX", tr("stick.readouts.valueX")},
    {"valueY", tr("stick.readouts.valueY")},
    {"inputX", tr("stick.readouts.inputX"), {}, 4},
    {"inputY", tr("stick.readouts.inputY"), {}, 4},
    {"angle", tr("stick.readouts.angle"), degrees, 1},
    {"diagonal", tr("stick.readouts.diagonal"), {}, 1},
    {"diagonalInput", tr("stick.readouts.diagonalInput"), {}, 4},
    {"deadTravel", tr("stick.readouts.deadTravel"), {}, 1, true},
    {"leastAngle", tr("stick.readouts.leastAngle"), degrees, 1},
    {"leastWholeAngle", tr("stick.readouts.leastWholeAngle"), degrees, 1},
    {"fullAngle", tr("stick.readouts.fullAngle"), degrees, 1},
    {"sidewaysY", tr("stick.readouts.sidewaysY"), {}, 4},
    {"downDiagonalY", tr("stick.readouts.downDiagonalY"), {}, 4},
});

constexpr auto figures = std::to_array<Option>({
    {"pipeline", tr("stick.figures.pipeline")},
    {"curve", tr("stick.figures.curve")},
    {"angles", tr("stick.figures.angles")},
    {"corner", tr("stick.figures.corner")},
    {"table", tr("stick.figures.table")},
    {"closeUp", tr("stick.figures.closeUp")},
    {"spread", tr("stick.figures.spread")},
    {"holds", tr("stick.figures.holds")},
});

constexpr auto captions =
    std::to_array<std::string_view>({"deadBands", "saturated", "gate", "fullAngle"});

constexpr LabSpec lab{
    .name = "stick",
    .title = tr("stick.title"),
    .pointer_help = tr("stick.pointerHelp"),
    .stick_help = tr("stick.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "controller",
    .pad_use = PadUse::stick_parameters,
    .exercises = {{{"pipeline"}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::stick
