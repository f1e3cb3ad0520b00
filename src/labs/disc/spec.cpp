#include <array>

#include "labs/common/sampler.hpp"
#include "labs/disc/model.hpp"

namespace subpixel::disc {
namespace {

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = {"Method", "方式"},
     .initial = "naive",
     .options = methods},
    count_parameter("1000"),
    seed_parameter(),
    {.name = "ring",
     .label = {"Ring’s radius", "輪の半径"},
     .initial = "0.25",
     .range = {0, 1},
     .step = 0.01},
    {.name = "width",
     .label = {"Ring’s width", "輪の幅"},
     .initial = "0.1",
     .range = {0.01, 1},
     .step = 0.01},
    {.name = "p", .label = {"p"}, .initial = "0.5", .range = {0, 1}, .step = 0.01},
    switch_parameter("enlarge", {"This one alone", "この方式だけ拡大"}, "off"),
});

constexpr auto readouts = std::to_array<Readout>({
    {"innerShare", {"Points inside r = 1/2", "r = 1/2 より内側の点"}, {}, 1, true},
    {"acceptance", {"Tries kept", "採用率"}, {}, 1, true},
    {"ringShare", {"Points in the ring", "輪の中の点"}, {}, 1, true},
    {"ringArea", {"Area of the ring", "輪の面積"}, {}, 1, true},
    {"crowding", {"The ring’s points over its area", "輪の点の割合 ÷ 面積の割合"}, {}, 2},
    {"r", {"Radius for p", "p に対応する半径"}, {}, 3},
});

constexpr LabSpec lab{
    .name = "disc",
    .title = {"Points in a disc", "円板の中の点"},
    .pointer_help = {"Drag the handle to move the ring, and click a disc to choose it.",
                     "ハンドルをドラッグすると輪が動きます。円板は押すと選べます。"},
    .stick_help = {"Sideways: the ring. Up and down: p", "左右：輪の半径、上下：p"},
    .parameters = parameters,
    .readouts = readouts,
    .main_choice = "method",
    .exercises = {{{"disc", {"method", "sqrt"}}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::disc
