#include <array>

#include "labs/deadzone/model.hpp"

namespace subpixel::deadzone {
namespace {

constexpr auto views = std::to_array<Option>({
    {"deadzone", tr("deadzone.views.deadzone")},
    {"pad", tr("deadzone.views.pad")},
});

constexpr auto thumbs = std::to_array<Option>({
    {"rest", tr("deadzone.thumbs.rest")},
    {"hold", tr("deadzone.thumbs.hold")},
    {"sweep", tr("deadzone.thumbs.sweep")},
    {"circle", tr("deadzone.thumbs.circle")},
});

constexpr Condition in_deadzone{"view", "deadzone"};
constexpr Condition in_pad{"view", "pad"};

constexpr Parameter mistake(std::string_view name, Text label) {
  Parameter parameter = switch_parameter(name, label, "off", in_deadzone);
  parameter.also_if = {"method", "radial"};
  return parameter;
}

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("deadzone.parameters.view"),
     .initial = "deadzone",
     .options = views},
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = tr("deadzone.parameters.method"),
     .initial = "radial",
     .options = deadzone_methods,
     .shown_if = in_deadzone},
    {.name = "inner",
     .label = tr("deadzone.parameters.inner"),
     .initial = "0.1",
     .range = {0, 0.45},
     .slider = {0, 0.3},
     .step = 0.005,
     .shown_if = in_deadzone,
     .also_if = {"method", "radial", "axial scaled hybrid"}},
    {.name = "outer",
     .label = tr("deadzone.parameters.outer"),
     .initial = "0.5",
     .range = {0.05, 0.75},
     .slider = {0.3, 0.6},
     .step = 0.005,
     .shown_if = in_deadzone},
    mistake("uncentred", tr("deadzone.parameters.uncentred")),
    mistake("flipped", tr("deadzone.parameters.flipped")),
    {.name = "measure",
     .kind = ParameterKind::choice,
     .label = tr("deadzone.parameters.measure"),
     .initial = "off",
     .options = off_or_on,
     .compact = true,
     .restarts = true,
     .shown_if = in_deadzone},
    source_parameter(in_pad),
    {.name = "thumb",
     .kind = ParameterKind::choice,
     .label = tr("deadzone.parameters.thumb"),
     .initial = "sweep",
     .options = thumbs,
     .restarts = true,
     .shown_if = in_pad},
    {.name = "tilt",
     .label = tr("deadzone.parameters.tilt"),
     .initial = "0.3",
     .range = {0, 0.75},
     .step = 0.005,
     .compact = true,
     .shown_if = in_pad},
    {.name = "heading",
     .label = tr("deadzone.parameters.heading"),
     .unit = {"°"},
     .initial = "30",
     .range = {-180, 180},
     .compact = true,
     .shown_if = in_pad},
    gate_parameter(in_pad),
    {.name = "reach",
     .label = tr("deadzone.parameters.reach"),
     .initial = "0.5",
     .range = {0.35, 0.6},
     .step = 0.005,
     .shown_if = in_pad},
    drift_parameter("0.04", 0.2, 0.005, in_pad),
    noise_parameter("0.01", 0.05, 0.001, in_pad),
});

constexpr auto readouts = std::to_array<Readout>({
    {"x", tr("deadzone.readouts.x"), {}, 3},
    {"y", tr("deadzone.readouts.y"), {}, 3},
    {"tilt", tr("deadzone.readouts.tilt"), {}, 3},
    {"outX", tr("deadzone.readouts.outX"), {}, 3},
    {"outY", tr("deadzone.readouts.outY"), {}, 3},
    {"size", tr("deadzone.readouts.size"), {}, 3},
    {"angle", tr("deadzone.readouts.angle"), {"°"}, 1},
    {"jump", tr("deadzone.readouts.jump"), {}, 3},
    {"lost", tr("deadzone.readouts.lost"), {}, 0, true},
    {"fullSize", tr("deadzone.readouts.fullSize"), {}, 3},
    {"distance", tr("deadzone.readouts.distance"), {"px"}, 1},
    {"parked", tr("deadzone.readouts.parked")},
    {"restDrift", tr("deadzone.readouts.restDrift"), {}, 3},
    {"suggestedInner", tr("deadzone.readouts.suggestedInner"), {}, 3},
    {"suggestedOuter", tr("deadzone.readouts.suggestedOuter"), {}, 3},
    {"isRealOutline", tr("deadzone.readouts.isRealOutline")},
    {"outline", tr("deadzone.readouts.outline"), {}, 3},
});

constexpr auto figures = std::to_array<Option>({
    {"numbers", tr("deadzone.figures.numbers")},
    {"curve", tr("deadzone.figures.curve")},
    {"outputs", tr("deadzone.figures.outputs")},
    {"survey", tr("deadzone.figures.survey")},
});

constexpr auto captions = std::to_array<std::string_view>(
    {"dots", "coordinates", "close-up", "traces", "waiting", "parking"});

constexpr LabSpec lab{
    .name = "deadzone",
    .title = tr("deadzone.title"),
    .pointer_help = tr("deadzone.pointerHelp"),
    .stick_help = tr("deadzone.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "method",
    .recorded_keys = key::directions,
    .pad_use = PadUse::raw_stick,
    .exercises = {{{"deadzone", {"method", "radial"}}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::deadzone
