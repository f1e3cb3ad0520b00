#include "engine/pads/pad_reports.hpp"

namespace subpixel {
namespace {

void write_arrays(JsonWriter& json, const RawPad& pad) {
  json.key("buttons").begin_array();
  for (const RawButton& button : pad.buttons) {
    json.boolean(button.is_down);
  }
  json.end_array().key("labels").begin_array();
  for (const RawButton& button : pad.buttons) {
    json.string(button.label);
  }
  json.end_array().key("axes").begin_array();
  for (const RawAxis& axis : pad.axes) {
    json.number(axis.value);
  }
  json.end_array().key("switches").begin_array();
  for (const RawSwitch& each : pad.switches) {
    json.begin_object();
    json.key("kind").string(name_of(each.kind));
    json.key("position").string(name_of(each.position));
    json.end_object();
  }
  json.end_array();
}

void write_binding(JsonWriter& json, const Binding& binding) {
  json.key("kind").number(static_cast<int>(binding.kind));
  json.key("number").number(binding.number);
  json.key("from").number(binding.from);
  json.key("to").number(binding.to);
}

} // namespace

void write_pads(JsonWriter& json, const Controllers& controllers) {
  json.begin_array();
  for (const Controller& pad : controllers.all()) {
    const bool has_ids = pad.identity.ids.has_value();
    const UsbIds ids = pad.identity.ids.value_or(UsbIds{});
    json.begin_object();
    json.key("player").number(pad.slot + 1);
    json.key("name").string(pad.identity.name);
    json.key("vendorId").number_if(has_ids, ids.vendor);
    json.key("productId").number_if(has_ids, ids.product);
    write_arrays(json, pad.raw);
    json.key("timestamp").number(pad.reading.timestamp);
    json.end_object();
  }
  json.end_array();
}

void write_log(JsonWriter& json, const Controllers& controllers) {
  json.begin_array();
  for (const PlugEvent& event : controllers.log()) {
    json.begin_object();
    json.key("event").string(event.is_arrival ? "added" : "removed");
    json.key("player").number(event.slot + 1);
    json.key("name").string(event.name);
    json.key("timestamp").number(event.time_ms);
    json.end_object();
  }
  json.end_array();
}

std::string mapping_json(const Controller& pad, const std::optional<Capture>& capture,
                         Language language) {
  JsonWriter json;
  json.begin_object().key("bindings").begin_array();
  for (const Binding& binding : pad.profile().bindings) {
    write_binding(json.begin_object(), binding);
    json.key("words").string(describe(binding, pad.raw, language));
    json.key("amount").number(binding.amount(pad.reading));
    json.end_object();
  }
  json.end_array();
  if (capture && capture->binding().kind != Binding::Kind::none) {
    write_binding(json.key("captured").begin_object(), capture->binding());
    json.key("isReleased").boolean(capture->is_released());
    json.end_object();
  }
  return json.end_object().text();
}

} // namespace subpixel
