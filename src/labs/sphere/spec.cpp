#include <algorithm>
#include <array>

#include "labs/sphere/model.hpp"

namespace subpixel::sphere {
namespace {

constexpr auto rivals = [] {
  std::array<Option, sphere_methods.size() + 1> options{{{"none", tr("sphere.marks.none")}}};
  std::ranges::copy(sphere_methods, options.begin() + 1);
  return options;
}();

constexpr auto views = std::to_array<Option>({
    {"points", tr("sphere.views.points")},
    {"look", tr("sphere.views.look")},
    {"band", tr("sphere.views.band")},
    {"one", tr("sphere.views.one")},
});

constexpr auto cameras = std::to_array<Option>({
    {"orbit", tr("sphere.cameras.orbit")},
    {"top", tr("sphere.cameras.top")},
    {"side", tr("sphere.cameras.side")},
    {"map", tr("sphere.cameras.map")},
});

constexpr Condition in_points{"view", "points"};
constexpr Condition in_look{"view", "look"};
constexpr Condition in_band{"view", "band"};
constexpr Condition in_one{"view", "one"};
constexpr Condition with_shell{"method", "shell"};
constexpr Text degrees{"°"};

constexpr Parameter method_switch(std::string_view name, Text label, Condition methods) {
  Parameter parameter = switch_parameter(name, label, "off", in_points);
  parameter.also_if = methods;
  return parameter;
}

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = tr("sphere.parameters.method"),
     .initial = "polar",
     .options = sphere_methods},
    count_parameter("4000"),
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("sphere.parameters.view"),
     .initial = "points",
     .options = views},
    seed_parameter({"view", "points", "one"}),
    {.name = "cube",
     .label = tr("sphere.parameters.cube"),
     .initial = "1.1",
     .range = {0.1, 10},
     .slider = {0.5, 2},
     .step = 0.01,
     .shown_if = in_points,
     .also_if = with_shell},
    {.name = "tolerance",
     .label = tr("sphere.parameters.tolerance"),
     .initial = "0.1",
     .range = {0, 0.99},
     .slider = {0, 0.5},
     .step = 0.005,
     .shown_if = in_points,
     .also_if = with_shell},
    method_switch("rejects", tr("sphere.parameters.rejects"), with_shell),
    method_switch("sums", tr("sphere.parameters.sums"), {"method", "polar", "arcsin"}),
    method_switch("negative", tr("sphere.parameters.negative"), {"method", "arcsin"}),
    {.name = "versus",
     .kind = ParameterKind::choice,
     .label = tr("sphere.parameters.versus"),
     .initial = "none",
     .options = rivals,
     .shown_if = in_look},
    {.name = "camera",
     .kind = ParameterKind::choice,
     .label = tr("sphere.parameters.camera"),
     .initial = "orbit",
     .options = cameras,
     .shown_if = {"view", "look", "band"}},
    {.name = "yaw",
     .label = tr("sphere.parameters.yaw"),
     .unit = degrees,
     .initial = "0",
     .range = {-180, 180},
     .compact = true},
    {.name = "pitch",
     .label = tr("sphere.parameters.pitch"),
     .unit = degrees,
     .initial = "35",
     .range = {-90, 90},
     .compact = true,
     .also_if = {"camera", "orbit"}},
    {.name = "band",
     .label = tr("sphere.parameters.band"),
     .unit = degrees,
     .initial = "45",
     .range = {-90, 90},
     .shown_if = in_band},
    {.name = "width",
     .label = tr("sphere.parameters.width"),
     .unit = degrees,
     .initial = "10",
     .range = {1, 180},
     .slider = {1, 90},
     .shown_if = in_band},
    {.name = "pick",
     .kind = ParameterKind::whole,
     .label = tr("sphere.parameters.pick"),
     .initial = "1",
     .range = {1, 1000},
     .slider = {1, 60},
     .shown_if = in_one},
    {.name = "step",
     .kind = ParameterKind::whole,
     .label = tr("sphere.parameters.step"),
     .initial = "1",
     .range = {1, Model::step_count},
     .shown_if = in_one},
});

constexpr auto readouts = std::to_array<Readout>({
    {"capShare", tr("sphere.readouts.capShare"), {}, 1, true},
    {"capArea", tr("sphere.readouts.capArea"), {}, 1, true},
    {"acceptance", tr("sphere.readouts.acceptance"), {}, 1, true},
    {"uniform", tr("sphere.readouts.uniform")},
    {.name = "verdict", .label = tr("sphere.readouts.verdict"), .options = verdicts},
    {"pValue", tr("sphere.readouts.pValue"), {}, 4},
    {"chiSquare", tr("sphere.readouts.chiSquare"), {}, 1},
    {"cells", tr("sphere.readouts.cells")},
    {"points", tr("sphere.readouts.points")},
    {"minRadius", tr("sphere.readouts.minRadius"), {}, 2},
    {"maxRadius", tr("sphere.readouts.maxRadius"), {}, 2},
    {"bandShare", tr("sphere.readouts.bandShare"), {}, 1, true},
    {"bandArea", tr("sphere.readouts.bandArea"), {}, 1, true},
    {"pickedPoint", tr("sphere.readouts.pickedPoint"), {}, 3},
    {"otherCapShare", tr("sphere.readouts.otherCapShare"), {}, 1, true},
    {.name = "otherVerdict", .label = tr("sphere.readouts.otherVerdict"), .options = verdicts},
});

constexpr auto figures = std::to_array<Option>({
    {"caps", tr("sphere.figures.caps")},
    {"band", tr("sphere.figures.band")},
    {"histogram", tr("sphere.figures.histogram")},
    {"map", tr("sphere.figures.map")},
    {"slice", tr("sphere.figures.slice")},
    {"working", tr("sphere.figures.working")},
});

constexpr auto captions =
    std::to_array<std::string_view>({"colors", "lengths", "tries", "test", "verdict"});

constexpr LabSpec lab{
    .name = "sphere",
    .title = tr("sphere.title"),
    .pointer_help = tr("sphere.pointerHelp"),
    .stick_help = tr("sphere.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "method",
    .exercises = {{{"sphere", {"method", "arcsin"}}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::sphere
