#include "engine/pads/pad_reports.hpp"

namespace subpixel {
namespace {

static_assert(std::ranges::equal(bridge::names_of<bridge::SwitchPosition>, positions, {}, {},
                                 &Option::name));

bridge::Pad description_of(const Controller& pad) {
  const std::optional<UsbIds>& ids = pad.identity.ids;
  bridge::Pad described{.player = pad.slot + 1,
                        .name = pad.identity.name,
                        .vendor_id = ids ? std::optional<int>(ids->vendor) : std::nullopt,
                        .product_id = ids ? std::optional<int>(ids->product) : std::nullopt,
                        .buttons = {},
                        .labels = {},
                        .axes = {},
                        .switches = {},
                        .timestamp = pad.reading.timestamp};
  for (const RawButton& button : pad.raw.buttons) {
    described.buttons.add(button.is_down);
    described.labels.add(std::string(button.label));
  }
  for (const RawAxis& axis : pad.raw.axes) {
    described.axes.add(axis.value);
  }
  for (const RawSwitch& each : pad.raw.switches) {
    described.switches.add(
        bridge::PadSwitch{each.kind, static_cast<bridge::SwitchPosition>(each.position)});
  }
  return described;
}

} // namespace

bridge::PadList pad_list_of(const Controllers& controllers) {
  bridge::PadList list{.pads = {}, .log = {}};
  for (const Controller& pad : controllers.all()) {
    list.pads.add(description_of(pad));
  }
  for (const PlugEvent& event : controllers.log()) {
    list.log.add(bridge::PlugEvent{
        .event = event.is_arrival ? bridge::Plugging::added : bridge::Plugging::removed,
        .player = event.slot + 1,
        .name = event.name,
        .timestamp = event.time_ms,
    });
  }
  return list;
}

bridge::Mapping mapping_of(const Controller& pad, const std::optional<Capture>& capture) {
  bridge::Mapping mapping{.bindings = {}};
  for (const Binding& binding : pad.profile().bindings) {
    mapping.bindings.add(bridge::LiveBinding{.kind = static_cast<int>(binding.kind),
                                             .number = binding.number,
                                             .from = binding.from,
                                             .to = binding.to,
                                             .words = describe(binding, pad.raw),
                                             .amount = binding.amount(pad.reading)});
  }
  if (capture && capture->binding().kind != Binding::Kind::none) {
    const Binding binding = capture->binding();
    mapping.captured = {.kind = static_cast<int>(binding.kind),
                        .number = binding.number,
                        .from = binding.from,
                        .to = binding.to,
                        .is_released = capture->is_released()};
  }
  return mapping;
}

} // namespace subpixel
