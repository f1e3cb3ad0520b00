#include <array>

#include "labs/fixed/model.hpp"

namespace subpixel::fixed {
namespace {

constexpr auto operations = std::to_array<Option>({
    {"add", tr("fixed.operations.add")},
    {"sub", tr("fixed.operations.sub")},
    {"mul-rounded", tr("fixed.operations.mulRounded")},
    {"mul-wide", tr("fixed.operations.mulWide")},
    {"div", tr("fixed.operations.div")},
    {"mul-raw", tr("fixed.operations.mulRaw")},
});

constexpr auto inspected = std::to_array<Option>({
    {"a", {"a"}},
    {"b", {"b"}},
    {"result", tr("fixed.inspected.result")},
});

// Any int, since with no fraction bits that is what the format holds.
constexpr Parameter operand(const char* name, std::string_view initial) {
  return {.name = name,
          .label = {name},
          .initial = initial,
          .range = {INT32_MIN, INT32_MAX},
          .slider = {-10, 10},
          .step = 0.1};
}

constexpr auto parameters = std::to_array<Parameter>({
    operand("a", "2.7"),
    operand("b", "1.5"),
    {.name = "op",
     .kind = ParameterKind::choice,
     .label = tr("fixed.parameters.op"),
     .initial = "mul-wide",
     .options = operations},
    {.name = "bits",
     .kind = ParameterKind::whole,
     .label = tr("fixed.parameters.bits"),
     .initial = "8",
     .range = {0, 16}},
    {.name = "inspect",
     .kind = ParameterKind::choice,
     .label = tr("fixed.parameters.inspect"),
     .initial = "a",
     .options = inspected},
});

constexpr auto readouts = std::to_array<Readout>({
    {"rawA", tr("fixed.readouts.rawA")},
    {"rawB", tr("fixed.readouts.rawB")},
    {"storedA", tr("fixed.readouts.storedA"), {}, 16},
    {"truncatedA", tr("fixed.readouts.truncatedA")},
    {"roundedA", tr("fixed.readouts.roundedA")},
    {"floatA", tr("fixed.readouts.floatA"), {}, 16},
    {"raw", tr("fixed.readouts.raw")},
    {"hex", tr("fixed.readouts.hex")},
    {"value", tr("fixed.readouts.value"), {}, 16},
    {"exact", tr("fixed.readouts.exact"), {}, 8},
    {"error", tr("fixed.readouts.error"), {}, 8},
    {"overflow", tr("fixed.readouts.overflow")},
    {"divisionByZero", tr("fixed.readouts.divisionByZero")},
});

constexpr auto figures = std::to_array<Option>({
    {"bits", tr("fixed.figures.bits")},
    {"neighbours", tr("fixed.figures.neighbours")},
});

constexpr auto captions = std::to_array<std::string_view>(
    {"conversion", "shifted", "rounded", "working", "bitStrips", "highBits", "hex"});

constexpr LabSpec lab{
    .name = "fixed",
    .title = tr("fixed.title"),
    .pointer_help = tr("fixed.pointerHelp"),
    .stick_help = tr("fixed.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "op",
    .pace = 1.0 / 40,
    .rest_frames = 600,
    .exercises = {{{"round", {"op", "mul-rounded"}, {"bits", "8"}},
                   {"multiply", {"op", "mul-wide"}, {"bits", "8"}}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::fixed
