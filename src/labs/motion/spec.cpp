#include <array>

#include "labs/motion/model.hpp"

namespace subpixel::motion {
namespace {

constexpr Text pixels{"px"};
constexpr Text pixels_a_frame{"px/frame", "px/フレーム"};
constexpr Text degrees{"°"};

constexpr auto number_types = std::to_array<Option>({
    {"int", {"int"}},
    {"fixed", {"24.8"}},
    {"float", {"float"}},
    {"dda", {"DDA"}},
});

constexpr auto aim_modes = std::to_array<Option>({
    {"xy", {"dx, dy"}},
    {"dy1", {"dy = 1"}},
    {"angle", {"angle", "角度"}},
});

constexpr auto roundings = std::to_array<Option>({
    {"nearest", {"nearest", "四捨五入"}},
    {"truncate", {"truncate", "切り捨て"}},
});

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "number",
     .kind = ParameterKind::choice,
     .label = {"Number type", "数の型"},
     .initial = "float",
     .options = number_types},
    {.name = "aim",
     .kind = ParameterKind::choice,
     .label = {"Velocity as", "速度の決め方"},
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
     .label = {"Angle", "角度"},
     .unit = degrees,
     .initial = "-30",
     .range = {-360, 360},
     .slider = {-180, 180},
     .restarts = true,
     .shown_if = {"aim", "angle"}},
    {.name = "speed",
     .label = {"Speed", "速さ"},
     .unit = pixels_a_frame,
     .initial = "1.5",
     .range = {0, fastest},
     .slider = {0, 4},
     .step = 0.05,
     .restarts = true,
     .shown_if = {"aim", "angle"}},
    {.name = "x0",
     .label = {"x0"},
     .unit = pixels,
     .initial = "40",
     .range = {0, right_wall},
     .restarts = true},
    {.name = "y0",
     .label = {"y0"},
     .unit = pixels,
     .initial = "110",
     .range = {0, bottom_wall},
     .restarts = true},
    {.name = "rounding",
     .kind = ParameterKind::choice,
     .label = {"Rounding to a pixel", "ピクセルへの丸め"},
     .initial = "nearest",
     .options = roundings},
});

constexpr auto readouts = std::to_array<Readout>({
    {"x", {"Stored x", "保存された x"}, pixels, 8},
    {"y", {"Stored y", "保存された y"}, pixels, 8},
    {"px", {"Drawn at x", "描画位置の x"}, pixels},
    {"py", {"Drawn at y", "描画位置の y"}, pixels},
    {"exactX", {"Exact x", "正確な x"}, pixels, 8},
    {"exactY", {"Exact y", "正確な y"}, pixels, 8},
    {"error", {"Distance from the exact position", "正確な位置からのずれ"}, pixels, 8},
    {"vx", {"Stored dx", "保存された dx"}, pixels_a_frame, 8},
    {"vy", {"Stored dy", "保存された dy"}, pixels_a_frame, 8},
    {"speed", {"Speed of the ball", "ボールの速さ"}, pixels_a_frame, 2},
    {"heading", {"Heading of the ball", "ボールの向き"}, degrees, 1},
});

constexpr LabSpec lab{
    .name = "motion",
    .title = {"A moving ball", "動くボール"},
    .pointer_help = {"Drag the arrow to aim, or its tail to move the start.",
                     "矢印の先をドラッグすると速度が、根元をドラッグすると出発点が変わります。"},
    .stick_help = {"Steer the ball", "ボールを操縦する"},
    .parameters = parameters,
    .readouts = readouts,
    .main_choice = "number",
    .recorded_keys = key::directions,
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::motion
