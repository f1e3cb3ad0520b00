#include <array>

#include "base/number_text.hpp"
#include "labs/motion/model.hpp"
#include "labs/motion/rom.hpp"

namespace subpixel::motion {
namespace {

constexpr Text pixels{"px"};
constexpr Text pixels_a_frame = unit("px/frame", tr("motion.units.pixelsAFrame"));
constexpr Text degrees{"°"};

std::string fixed_label(const Values& values) {
  return fixed_format_name(values.whole("bits"));
}

// One of A and B, which give a velocity as the fraction A / B.
constexpr Parameter ratio_part(std::string_view name, Text label, std::string_view initial,
                               Range range) {
  return {.name = name,
          .kind = ParameterKind::whole,
          .label = label,
          .initial = initial,
          .range = range,
          .compact = true,
          .restarts = true,
          .shown_if = {"aim", "ratio"}};
}

constexpr auto number_types = std::to_array<Option>({
    {"int", {"int"}},
    {"fixed", {"24.8"}, fixed_label},
    {"float", {"float"}},
    {"dda", {"DDA"}},
});

constexpr auto aim_modes = std::to_array<Option>({
    {"xy", {"dx, dy"}},
    {"dy1", {"dy = 1"}},
    {"angle", tr("motion.aimModes.angle")},
    {"ratio", {"A / B"}},
});

constexpr auto roundings = std::to_array<Option>({
    {"nearest", tr("motion.roundings.nearest")},
    {"truncate", tr("motion.roundings.truncate")},
});

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "number",
     .kind = ParameterKind::choice,
     .label = tr("motion.parameters.number"),
     .initial = "float",
     .options = number_types},
    {.name = "aim",
     .kind = ParameterKind::choice,
     .label = tr("motion.parameters.aim"),
     .initial = "xy",
     .options = aim_modes,
     .restarts = true},
    {.name = "dx",
     .label = {"dx"},
     .unit = pixels_a_frame,
     .initial = "1.1",
     .range = {-fastest, fastest},
     .slider = {-4, 4},
     .step = 0.05,
     .restarts = true,
     .shown_if = {"aim", "xy", "dy1"}},
    {.name = "dy",
     .label = {"dy"},
     .unit = pixels_a_frame,
     .initial = "-0.9",
     .range = {-fastest, fastest},
     .slider = {-4, 4},
     .step = 0.05,
     .restarts = true,
     .shown_if = {"aim", "xy"}},
    {.name = "angle",
     .label = tr("motion.parameters.angle"),
     .unit = degrees,
     .initial = "-30",
     .range = {-360, 360},
     .slider = {-180, 180},
     .restarts = true,
     .shown_if = {"aim", "angle"}},
    {.name = "speed",
     .label = tr("motion.parameters.speed"),
     .unit = pixels_a_frame,
     .initial = "1.5",
     .range = {0, fastest},
     .slider = {0, 4},
     .step = 0.05,
     .restarts = true,
     .shown_if = {"aim", "angle"}},
    {.name = "bits",
     .kind = ParameterKind::whole,
     .label = tr("motion.parameters.bits"),
     .initial = "8",
     .range = {0, 16},
     .shown_if = {"number", "fixed"}},
    ratio_part("ax", {"x: A"}, "5", {-largest_a, largest_a}),
    ratio_part("bx", {"x: B"}, "7", {1, 1000}),
    ratio_part("ay", {"y: A"}, "-1", {-largest_a, largest_a}),
    ratio_part("by", {"y: B"}, "3", {1, 1000}),
    {.name = "x0",
     .label = {"x0"},
     .unit = pixels,
     .initial = "40",
     .range = {0, right_wall},
     .compact = true,
     .restarts = true},
    {.name = "y0",
     .label = {"y0"},
     .unit = pixels,
     .initial = "110",
     .range = {0, bottom_wall},
     .compact = true,
     .restarts = true},
    {.name = "rounding",
     .kind = ParameterKind::choice,
     .label = tr("motion.parameters.rounding"),
     .initial = "nearest",
     .options = roundings,
     .compact = true},
    switch_parameter("race", tr("motion.parameters.race"), "off"),
    switch_parameter("storeRounded", tr("motion.parameters.storeRounded"), "off",
                     {"number", "fixed"}),
});

constexpr auto readouts = std::to_array<Readout>({
    {"x", tr("motion.readouts.x"), pixels, 8},
    {"y", tr("motion.readouts.y"), pixels, 8},
    {"px", tr("motion.readouts.px"), pixels},
    {"py", tr("motion.readouts.py"), pixels},
    {"exactX", tr("motion.readouts.exactX"), pixels, 8},
    {"exactY", tr("motion.readouts.exactY"), pixels, 8},
    {"error", tr("motion.readouts.error"), pixels, 8},
    {"vx", tr("motion.readouts.vx"), pixels_a_frame, 8},
    {"vy", tr("motion.readouts.vy"), pixels_a_frame, 8},
    {"speed", tr("motion.readouts.speed"), pixels_a_frame, 2},
    {"heading", tr("motion.readouts.heading"), degrees, 1},
    {"launchHeading", tr("motion.readouts.launchHeading"), degrees, 1},
    {"cycles", tr("motion.readouts.cycles"), tr("motion.units.cycles")},
    {"rawX", tr("motion.readouts.rawX")},
    {"rawDx", tr("motion.readouts.rawDx")},
    {"qx", tr("motion.readouts.qx")},
    {"rx", tr("motion.readouts.rx")},
    {"qy", tr("motion.readouts.qy")},
    {"ry", tr("motion.readouts.ry")},
    {"driftInt", tr("motion.readouts.driftInt"), pixels, 8},
    {"driftFixed", tr("motion.readouts.driftFixed"), pixels, 8},
    {"driftFloat", tr("motion.readouts.driftFloat"), pixels, 8},
    {"driftDda", tr("motion.readouts.driftDda"), pixels, 8},
});

constexpr auto figures = std::to_array<Option>({
    {"variables", tr("motion.figures.variables")},
    {"magnifier", tr("motion.figures.magnifier")},
    {"driftOverTime", tr("motion.figures.driftOverTime")},
    {"velocities", tr("motion.figures.velocities")},
    {"errorOverTime", tr("motion.figures.errorOverTime")},
});

constexpr auto captions = std::to_array<std::string_view>(
    {"numberType", "cycles", "exactPath", "arrow", "exactRow", "pixelRow"});

constexpr LabSpec lab{
    .name = "motion",
    .title = tr("motion.title"),
    .pointer_help = tr("motion.pointerHelp"),
    .stick_help = tr("motion.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "number",
    .recorded_keys = key::directions,
    .exercises = {{{"position", {"number", "float"}}, {"dda", {"number", "dda"}}}},
    .make = make_lab<Model>,
    .fill_rom = fill_rom,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::motion
