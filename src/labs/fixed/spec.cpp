#include <array>

#include "labs/fixed/model.hpp"

namespace subpixel::fixed {
namespace {

constexpr auto operations = std::to_array<Option>({
    {"add", {"add", "足し算"}},
    {"sub", {"subtract", "引き算"}},
    {"mul-rounded", {"× simple", "× 簡易"}},
    {"mul-wide", {"× wide", "× 64 ビット"}},
    {"div", {"divide", "割り算"}},
    {"mul-raw", {"× no shift", "× シフトなし"}},
});

constexpr auto inspected = std::to_array<Option>({
    {"a", {"a"}},
    {"b", {"b"}},
    {"result", {"result", "結果"}},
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
     .label = {"Operation", "演算"},
     .initial = "mul-wide",
     .options = operations},
    {.name = "bits",
     .kind = ParameterKind::whole,
     .label = {"Fraction bits", "小数部のビット数"},
     .initial = "8",
     .range = {0, 16}},
    {.name = "inspect",
     .kind = ParameterKind::choice,
     .label = {"Inspect", "調べる数"},
     .initial = "a",
     .options = inspected},
});

constexpr auto readouts = std::to_array<Readout>({
    {"rawA", {"Raw a", "a の生の値"}},
    {"rawB", {"Raw b", "b の生の値"}},
    {"storedA", {"a as stored", "保存された a"}, {}, 16},
    {"truncatedA", {"a truncated", "a の切り捨て"}},
    {"roundedA", {"a rounded", "a の丸め"}},
    {"floatA", {"a as a float", "float での a"}, {}, 16},
    {"raw", {"Raw result", "結果の生の値"}},
    {"hex", {"Result in hex", "結果の 16 進表記"}},
    {"value", {"Value of the result", "結果の値"}, {}, 16},
    {"exact", {"Exact result", "正確な結果"}, {}, 8},
    {"error", {"Error", "誤差"}, {}, 8},
    {"overflow", {"Overflow", "オーバーフロー"}},
    {"divisionByZero", {"Division by zero", "0 による割り算"}},
});

constexpr LabSpec lab{
    .name = "fixed",
    .title = {"Fixed-point arithmetic", "固定小数点の計算"},
    .pointer_help = {"Under Figures, click a bit to flip it.",
                     "「図」のビットは、押すと反転します。"},
    .stick_help = {"Sideways: ±1 raw. Up, down: ±1", "左右で生の値を ±1、上下で値を ±1"},
    .parameters = parameters,
    .readouts = readouts,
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
