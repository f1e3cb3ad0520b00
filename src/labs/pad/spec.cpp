#include <array>

#include "labs/pad/model.hpp"

namespace subpixel::pad {
namespace {

constexpr auto views = std::to_array<Option>({
    {"pads", tr("pad.views.pads")},
    {"edges", tr("pad.views.edges")},
    {"chords", tr("pad.views.chords")},
    {"switch", tr("pad.views.switch")},
});

constexpr auto families = std::to_array<Option>({
    {"xbox", {"Xbox"}},
    {"playstation", {"PlayStation"}},
    {"nintendo", {"Nintendo"}},
});

constexpr auto arrow_uses = std::to_array<Option>({
    {"switch", tr("pad.arrowUses.switch")},
    {"stick", tr("pad.arrowUses.stick")},
});

constexpr auto kinds = std::to_array<Option>({
    {"two-way", tr("pad.kinds.twoWay")},
    {"four-way", tr("pad.kinds.fourWay")},
    {"eight-way", tr("pad.kinds.eightWay")},
});

constexpr Condition in_pads{"view", "pads"};
constexpr Condition in_edges{"view", "edges"};
constexpr Condition in_chords{"view", "chords"};
constexpr Condition in_switch{"view", "switch"};

constexpr Parameter frames_parameter(std::string_view name, Text label, std::string_view initial) {
  return {.name = name,
          .kind = ParameterKind::whole,
          .label = label,
          .unit = unit("frames", tr("pad.units.frames")),
          .initial = initial,
          .range = {1, 30},
          .shown_if = in_edges};
}

constexpr Parameter mask_parameter(std::string_view name, Text label, std::string_view initial) {
  return {.name = name,
          .kind = ParameterKind::whole,
          .label = label,
          .initial = initial,
          .range = {0, (1 << virtual_button_count) - 1},
          .shown_if = in_chords};
}

constexpr auto parameters = std::to_array<Parameter>({
    {.name = "view",
     .kind = ParameterKind::choice,
     .label = tr("pad.parameters.view"),
     .initial = "pads",
     .options = views},
    source_parameter({}),
    {.name = "demo",
     .kind = ParameterKind::choice,
     .label = tr("pad.parameters.demo"),
     .initial = "on",
     .options = off_or_on,
     .compact = true,
     .restarts = true},
    {.name = "arrows",
     .kind = ParameterKind::choice,
     .label = tr("pad.parameters.arrows"),
     .initial = "switch",
     .options = arrow_uses,
     .compact = true,
     .shown_if = in_pads},
    {.name = "family",
     .kind = ParameterKind::choice,
     .label = tr("pad.parameters.family"),
     .initial = "xbox",
     .options = families,
     .shown_if = in_pads},
    gate_parameter(in_pads),
    drift_parameter("0.012", 0.2, 0.002, in_pads),
    noise_parameter("0.003", 0.05, 0.001, in_pads),
    frames_parameter("poll", tr("pad.parameters.poll"), "1"),
    frames_parameter("tap", tr("pad.parameters.tap"), "4"),
    mask_parameter("hold", tr("pad.parameters.hold"), "0"),
    mask_parameter("down", tr("pad.parameters.down"), "17"),
    mask_parameter("up", tr("pad.parameters.up"), "2"),
    {.name = "kind",
     .kind = ParameterKind::choice,
     .label = tr("pad.parameters.kind"),
     .initial = "eight-way",
     .options = kinds,
     .shown_if = in_switch},
    {.name = "position",
     .kind = ParameterKind::whole,
     .label = tr("pad.parameters.position"),
     .initial = "0",
     .range = {Center, UpLeft},
     .shown_if = in_switch},
    switch_parameter("masking", tr("pad.parameters.masking"), "off", in_switch),
});

constexpr auto readouts = std::to_array<Readout>({
    {"pads", tr("pad.readouts.pads"), {}, 4},
    {"log", tr("pad.readouts.log")},
    {"x", tr("pad.readouts.x"), {}, 3},
    {"y", tr("pad.readouts.y"), {}, 3},
    {"buttons", tr("pad.readouts.buttons")},
    {"pressed", tr("pad.readouts.pressed")},
    {"held", tr("pad.readouts.held")},
    {"released", tr("pad.readouts.released")},
    {"pollRate", tr("pad.readouts.pollRate"), {"Hz"}, 1},
    {"taps", tr("pad.readouts.taps")},
    {"seen", tr("pad.readouts.seen")},
    {"missed", tr("pad.readouts.missed")},
    {"chord", tr("pad.readouts.chord")},
    {"pattern", tr("pad.readouts.pattern")},
    {.name = "position", .label = tr("pad.readouts.position"), .options = positions},
    {"countsAsUp", tr("pad.readouts.countsAsUp")},
    {"isUp", tr("pad.readouts.isUp")},
});

constexpr auto figures = std::to_array<Option>({
    {"controllers", tr("pad.figures.controllers")},
    {"arrays", tr("pad.figures.arrays")},
    {"log", tr("pad.figures.log")},
    {"timeline", tr("pad.figures.timeline")},
    {"snapshots", tr("pad.figures.snapshots")},
    {"counts", tr("pad.figures.counts")},
    {"masks", tr("pad.figures.masks")},
    {"tests", tr("pad.figures.tests")},
    {"positions", tr("pad.figures.positions")},
});

constexpr auto captions = std::to_array<std::string_view>({"history", "downMask", "upMask"});

constexpr LabSpec lab{
    .name = "pad",
    .title = tr("pad.title"),
    .pointer_help = tr("pad.pointerHelp"),
    .stick_help = tr("pad.stickHelp"),
    .a_help = tr("pad.aHelp"),
    .parameters = parameters,
    .readouts = readouts,
    .figures = figures,
    .captions = captions,
    .recorded_keys = key::directions | key::a | key::b | key::l | key::r,
    .pad_use = PadUse::raw_pad,
    .exercises = {{{"pressed"}}},
    .make = make_lab<Model>,
};

} // namespace

const LabSpec& spec() {
  return lab;
}

} // namespace subpixel::pad
