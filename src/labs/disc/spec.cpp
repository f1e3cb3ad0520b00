#include <array>

#include "labs/common/sampler.hpp"
#include "labs/disc/model.hpp"

namespace subpixel::disc {
namespace {

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = tr("disc.parameters.method"),
     .initial = "naive",
     .options = methods},
    count_parameter("1000"),
    seed_parameter(),
    {.name = "ring",
     .label = tr("disc.parameters.ring"),
     .initial = "0.25",
     .range = {0, 1},
     .step = 0.01},
    {.name = "width",
     .label = tr("disc.parameters.width"),
     .initial = "0.1",
     .range = {0.01, 1},
     .step = 0.01},
    {.name = "p", .label = {"p"}, .initial = "0.5", .range = {0, 1}, .step = 0.01},
    switch_parameter("enlarge", tr("disc.parameters.enlarge"), "off"),
});

constexpr auto readouts = std::to_array<Readout>({
    {"innerShare", tr("disc.readouts.innerShare"), {}, 1, true},
    {"acceptance", tr("disc.readouts.acceptance"), {}, 1, true},
    {"ringShare", tr("disc.readouts.ringShare"), {}, 1, true},
    {"ringArea", tr("disc.readouts.ringArea"), {}, 1, true},
    {"crowding", tr("disc.readouts.crowding"), {}, 2},
    {"r", tr("disc.readouts.r"), {}, 3},
});

constexpr auto figures = std::to_array<Option>({
    {"ring", tr("disc.figures.ring")},
    {"inverse", tr("disc.figures.inverse")},
    {"inner", tr("disc.figures.inner")},
});

constexpr auto captions = std::to_array<std::string_view>({"ring", "circle", "otherMethods"});

constexpr LabSpec lab{
    .name = "disc",
    .title = tr("disc.title"),
    .pointer_help = tr("disc.pointerHelp"),
    .stick_help = tr("disc.stickHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .main_choice = "method",
    .exercises = {{{"disc", {"method", "sqrt"}}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::disc
