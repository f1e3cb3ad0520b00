#include <array>

#include "engine/rom_settings.hpp"
#include "labs/line/model.hpp"

namespace subpixel::line {
namespace {

constexpr Text pixels{"px"};

constexpr auto methods = std::to_array<Option>({
    {"dda", {"DDA"}},
    {"fixed", {"24.8"}},
    {"float", {"float"}},
});

constexpr auto routines = std::to_array<Option>({
    {"all", tr("line.routines.all")},
    {"one", tr("line.routines.one")},
});

constexpr auto steppings = std::to_array<Option>({
    {"pixel", tr("line.steppings.pixel")},
    {"statement", tr("line.steppings.statement")},
});

// An end may lie up to a screen's width or height outside the screen.
constexpr Parameter coordinate(const char* name, std::string_view initial, int screen_size) {
  const double size = screen_size;
  return {.name = name,
          .kind = ParameterKind::whole,
          .label = {name},
          .unit = pixels,
          .initial = initial,
          .range = {-size, 2 * size - 1},
          .compact = true};
}

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = tr("line.parameters.method"),
     .initial = "dda",
     .options = methods},
    coordinate("x0", "30", Screen::width),
    coordinate("y0", "125", Screen::height),
    coordinate("x1", "205", Screen::width),
    coordinate("y1", "52", Screen::height),
    {.name = "zoom",
     .kind = ParameterKind::whole,
     .label = tr("line.parameters.zoom"),
     .unit = {"×"},
     .initial = "1",
     .range = {1, 16}},
    {.name = "stepping",
     .kind = ParameterKind::choice,
     .label = tr("line.parameters.stepping"),
     .initial = "pixel",
     .options = steppings},
    {.name = "start",
     .label = tr("line.parameters.start"),
     .initial = "1/2",
     .range = {0, 1},
     .step = 0.05,
     .shown_if = {"method", "dda"}},
    {.name = "routine",
     .kind = ParameterKind::choice,
     .label = tr("line.parameters.routine"),
     .initial = "all",
     .options = routines,
     .shown_if = {"method", "dda"}},
});

constexpr auto readouts = std::to_array<Readout>({
    {"a", tr("line.readouts.a"), pixels},
    {"b", tr("line.readouts.b"), pixels},
    {"q", tr("line.readouts.q")},
    {"r", tr("line.readouts.r")},
    {"x", tr("line.readouts.x")},
    {"y", tr("line.readouts.y")},
    {"length", tr("line.readouts.length")},
    {"misplaced", tr("line.readouts.misplaced")},
    {"misplacedDda", tr("line.readouts.misplacedDda")},
    {"misplacedFixed", tr("line.readouts.misplacedFixed")},
    {"misplacedFloat", tr("line.readouts.misplacedFloat")},
    {"cycles", tr("line.readouts.cycles"), tr("line.units.cycles")},
    {"statement", tr("line.readouts.statement")},
    {"reachesEnd", tr("line.readouts.reachesEnd")},
    {"gap", tr("line.readouts.gap"), pixels},
    {"points", tr("line.readouts.points")},
});

void fill_rom(const Values& values, RomSettings& rom) {
  constexpr std::array numbers{NumberDda, NumberFixed, NumberFloating};
  const Line ends{values.whole("x0"), values.whole("y0"), values.whole("x1"), values.whole("y1")};
  const int is_one_octant = values.whole("routine");
  const int b = is_one_octant != 0 ? ends.y1 - ends.y0 : octant_of(ends).b;
  rom.scene = Scene::line;
  rom.number = static_cast<int32_t>(numbers[static_cast<size_t>(values.whole("method"))]);
  rom.line = {ends, starting_r(b, values.fraction("start")), is_one_octant};
}

constexpr auto figures = std::to_array<Option>({
    {"variables", tr("line.figures.variables")},
    {"source", tr("line.figures.source")},
    {"comparison", tr("line.figures.comparison")},
    {"remainder", tr("line.figures.remainder")},
    {"offset", tr("line.figures.offset")},
});

constexpr auto captions = std::to_array<std::string_view>({"misplaced", "cycles", "start"});

constexpr LabSpec lab{
    .name = "line",
    .title = tr("line.title"),
    .pointer_help = tr("line.pointerHelp"),
    .stick_help = tr("line.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "method",
    .rest_frames = 90,
    .exercises = {{{"octant", {"method", "dda"}},
                   {"two-octants", {"method", "dda"}},
                   {"four-octants", {"method", "dda"}},
                   {"line", {"method", "dda"}}}},
    .make = make_lab<Model>,
    .fill_rom = fill_rom,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::line
