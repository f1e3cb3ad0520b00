#include <array>

#include "labs/sphere/model.hpp"

namespace subpixel::sphere {
namespace {

constexpr auto methods = std::to_array<Option>({
    {"shell", {"shell", "球殻"}},
    {"polar", {"polar", "極座標"}},
    {"arcsin", {"arcsin"}},
});

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "method",
     .kind = ParameterKind::choice,
     .label = {"Method", "方式"},
     .initial = "polar",
     .options = methods},
    {.name = "count",
     .kind = ParameterKind::whole,
     .label = {"Points", "点の数"},
     .initial = "4000",
     .range = {1, 1'000'000},
     .logarithmic = true},
    {.name = "seed",
     .kind = ParameterKind::whole,
     .label = {"Seed", "シード"},
     .initial = "1",
     .range = {0, 4'294'967'295.0},
     .slider = {0, 100}},
    {.name = "yaw", .label = {"Turn", "回転"}, .unit = {"°"}, .initial = "0", .range = {-180, 180}},
    {.name = "pitch",
     .label = {"Tilt", "傾き"},
     .unit = {"°"},
     .initial = "35",
     .range = {-90, 90}},
    {.name = "cube",
     .label = {"Cube reaches ±", "立方体の範囲 ±"},
     .initial = "1.1",
     .range = {0.7, 1.5},
     .step = 0.01,
     .shown_if = {"method", "shell"}},
});

constexpr auto readouts = std::to_array<Readout>({
    {.name = "capShare",
     .label = {"Points beyond ±60° latitude", "緯度 ±60° より極側の点"},
     .decimals = 1,
     .is_share = true},
    {.name = "capArea",
     .label = {"Area beyond ±60° latitude", "緯度 ±60° より極側の面積"},
     .decimals = 1,
     .is_share = true},
    {.name = "acceptance", .label = {"Tries kept", "採用率"}, .decimals = 1, .is_share = true},
    {.name = "uniform", .label = {"Passes as uniform", "一様とみなせる"}},
    {.name = "pValue", .label = {"Chi-square p-value", "カイ二乗検定の p 値"}, .decimals = 4},
});

constexpr LabSpec lab{
    .name = "sphere",
    .title = {"Points on a sphere", "球面上の点"},
    .pointer_help = {"Drag the sphere to turn it. By touch, start the drag sideways.",
                     "球はドラッグで回せます。タッチでは、横向きに動かし始めてください。"},
    .stick_help = {"Turn the sphere", "球を回す"},
    .parameters = parameters,
    .readouts = readouts,
    .main_choice = "method",
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::sphere
