#include <array>

#include "labs/budget/model.hpp"
#include "labs/common/placement.hpp"

namespace subpixel::budget {
namespace {

constexpr auto views = std::to_array<Option>({
    {"balls", tr("budget.views.balls")},
    {"lines", tr("budget.views.lines")},
});

constexpr auto numbers = std::to_array<Option>({
    {"int", {"int"}},
    {"fixed", {"24.8"}},
    {"float", {"float"}},
    {"dda", {"DDA"}},
});

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("budget.parameters.view"),
     .initial = "balls",
     .options = views},
    {.name = "number",
     .kind = ParameterKind::choice,
     .label = tr("budget.parameters.number"),
     .initial = "fixed",
     .options = numbers,
     .shown_if = {"view", "balls"}},
    placement_parameter,
    {.name = "balls",
     .kind = ParameterKind::whole,
     .label = tr("budget.parameters.balls"),
     .initial = "200",
     .range = {1, most_balls},
     .logarithmic = true,
     .shown_if = {"view", "balls"}},
    {.name = "length",
     .kind = ParameterKind::whole,
     .label = tr("budget.parameters.length"),
     .unit = {"px"},
     .initial = "10",
     .range = {2, Screen::width},
     .shown_if = {"view", "lines"}},
});

constexpr Text cycles = tr("budget.units.cycles");

constexpr auto readouts = std::to_array<Readout>({
    {"cyclesPerBall", tr("budget.readouts.cyclesPerBall"), cycles},
    {"moveCycles", tr("budget.readouts.moveCycles"), cycles},
    {"roundCycles", tr("budget.readouts.roundCycles"), cycles},
    {"drawCycles", tr("budget.readouts.drawCycles"), cycles},
    {"load", tr("budget.readouts.load"), {}, 0, true},
    {"fps", tr("budget.readouts.fps"), {"fps"}},
    {"capacity", tr("budget.readouts.capacity")},
    {"hasFractions", tr("budget.readouts.hasFractions")},
    {"pictures", tr("budget.readouts.pictures")},
    {"lineDda", tr("budget.readouts.lineDda"), cycles},
    {"lineFixed", tr("budget.readouts.lineFixed"), cycles},
    {"lineFloat", tr("budget.readouts.lineFloat"), cycles},
    {"ddaLead", tr("budget.readouts.ddaLead"), cycles},
    {"crossover", tr("budget.readouts.crossover"), {"px"}},
    {"intAdd", {"int +"}, cycles},
    {"intMultiply", {"int ×"}, cycles},
    {"intDivide", {"int ÷"}, cycles},
    {"wideMultiply", tr("budget.readouts.wideMultiply"), cycles},
    {"floatAdd", {"float +"}, cycles},
    {"floatMultiply", {"float ×"}, cycles},
    {"floatDivide", {"float ÷"}, cycles},
    {"sine", {"sinf"}, cycles},
});

void fill_rom(const Values& values, RomSettings& rom) {
  rom.scene = Scene::balls;
  rom.number = values.whole("number");
  rom.placement = values.choice<Placement>("placement");
  rom.balls = values.whole("balls");
}

constexpr auto figures = std::to_array<Option>({
    {"spending", tr("budget.figures.spending")},
    {"ballCosts", tr("budget.figures.ballCosts")},
    {"operations", tr("budget.figures.operations")},
    {"thisLine", tr("budget.figures.thisLine")},
    {"lead", tr("budget.figures.lead")},
});

constexpr auto captions = std::to_array<std::string_view>({"bar", "fps"});

constexpr LabSpec lab{
    .name = "budget",
    .title = tr("budget.title"),
    .pointer_help = tr("budget.pointerHelp"),
    .stick_help = tr("budget.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "number",
    .make = make_lab<Model>,
    .fill_rom = fill_rom,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::budget
