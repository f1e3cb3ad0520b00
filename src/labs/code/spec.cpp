#include <array>

#include "labs/code/model.hpp"
#include "labs/common/placement.hpp"

namespace subpixel::code {
namespace {

constexpr std::string_view first_program =
#include "embedded/ball.c.inc"
    ;

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "source",
     .kind = ParameterKind::text,
     .label = {"C source", "C のソース"},
     .initial = first_program,
     .restarts = true},
    placement_parameter,
});

constexpr auto readouts = std::to_array<Readout>({
    {"output", {"Printed text", "出力された文字"}},
    {"done", {"Finished", "終了"}},
    {"error", {"Error", "エラー"}},
    {"warnings", {"Warnings", "警告"}},
    {"cycles", {"Cycles in this frame (estimate)", "このフレームのサイクル数（推定）"}},
});

constexpr LabSpec lab{
    .name = "code",
    .title = {"C playground", "C プレイグラウンド"},
    .stick_help = {"The program reads it from the key register.",
                   "プログラムがキーのレジスタから読みます。"},
    .a_help = {"Goes to the program too.", "これもプログラムが読みます。"},
    .parameters = parameters,
    .readouts = readouts,
    .recorded_keys = key::all,
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::code
