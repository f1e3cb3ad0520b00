#include "engine/reports.hpp"

#include "engine/json.hpp"

namespace subpixel {
namespace {

void write_value_of(JsonWriter& json, const Values& values, const Parameter& parameter) {
  if (parameter.kind == ParameterKind::choice || parameter.kind == ParameterKind::text) {
    json.string(values.text(parameter.name));
  } else {
    json.number(values.number(parameter.name));
  }
}

void write_texts(JsonWriter& json, const Values& values) {
  json.begin_object();
  for (const Parameter& parameter : values.parameters()) {
    json.key(parameter.name).string(values.text(parameter.name));
  }
  json.end_object();
}

void describe_options(JsonWriter& json, std::span<const Option> options, Language language) {
  json.key("options").begin_array();
  for (const Option& option : options) {
    json.begin_object();
    json.key("name").string(option.name);
    json.key("label").string(option.label.in(language));
    json.end_object();
  }
  json.end_array();
}

void describe_parameter(JsonWriter& json, const Values& defaults, const Parameter& parameter,
                        Language language) {
  json.begin_object();
  json.key("name").string(parameter.name);
  json.key("label").string(parameter.label.in(language));
  json.key("unit").string(parameter.unit.in(language));
  write_value_of(json.key("default"), defaults, parameter);
  if (parameter.kind == ParameterKind::choice) {
    json.key("type").string("choice");
    describe_options(json, parameter.options, language);
  } else if (parameter.kind == ParameterKind::text) {
    json.key("type").string("text").key("maxBytes").number(longest_text);
  } else {
    json.key("type").string(parameter.kind == ParameterKind::whole ? "integer" : "number");
    json.key("min").number(parameter.range.min);
    json.key("max").number(parameter.range.max);
    json.key("step").number(parameter.step);
  }
  json.end_object();
}

void describe_readout(JsonWriter& json, const Readout& readout, Language language) {
  json.begin_object();
  json.key("name").string(readout.name);
  json.key("label").string(readout.label.in(language));
  json.key("unit").string(readout.unit.in(language));
  json.key("decimals").number(readout.decimals);
  json.key("share").boolean(readout.is_share);
  if (!readout.options.empty()) {
    describe_options(json, readout.options, language);
  }
  json.end_object();
}

void describe_lab(JsonWriter& json, const LabSpec& spec, Language language) {
  constexpr Readout frame_readout{.name = "frame", .label = {"Frame", "フレーム"}};
  const Values defaults(spec.parameters);

  json.begin_object();
  json.key("name").string(spec.name);
  json.key("title").string(spec.title.in(language));
  json.key("pointerHelp").string(spec.pointer_help.in(language));
  json.key("stickHelp").string(spec.stick_help.in(language));
  json.key("aHelp").string(spec.a_help.in(language));
  json.key("takenKeys").number(spec.recorded_keys);
  json.key("hasRom").boolean(spec.fill_rom != nullptr);
  json.key("mainChoice").string(spec.main_choice);
  json.key("exercises").begin_array();
  for (const ExerciseSlot& slot : spec.exercises) {
    if (!slot.name.empty()) {
      json.string(slot.name);
    }
  }
  json.end_array();
  json.key("parameters").begin_array();
  for (const Parameter& parameter : spec.parameters) {
    describe_parameter(json, defaults, parameter, language);
  }
  json.end_array();
  json.key("readouts").begin_array();
  describe_readout(json, frame_readout, language);
  for (const Readout& readout : spec.readouts) {
    describe_readout(json, readout, language);
  }
  json.end_array();
  json.end_object();
}

} // namespace

std::string describe_json(const Session& session) {
  JsonWriter json;
  json.begin_array();
  for (const LabSpec* spec : session.catalog()) {
    describe_lab(json, *spec, session.language());
  }
  return json.end_array().text();
}

std::string status_json(const Session& session) {
  const Values values = session.values();
  JsonWriter json;
  json.begin_object();
  json.key("lab").string(session.spec().name);
  json.key("frame").number(session.timeline().frame());

  json.key("playing").boolean(session.is_playing());
  const Text* warning = session.timeline().lab().warning();
  json.key("warning").string(warning != nullptr ? warning->in(session.language()) : "");
  if (const StudentCode& code = session.timeline().code(); code.slot != nullptr) {
    json.key("written").begin_object().key("exercise").string(code.slot->name);
    json.key("code").string(code.source);
    json.key("isUsed")
        .boolean(static_cast<bool>(session.timeline().lab().setting.written))
        .end_object();
  }
  json.key("rate").string(session.rate_text());
  write_texts(json.key("texts"), values);
  json.key("hidden").begin_array();
  for (const Parameter& parameter : values.parameters()) {
    if (!values.holds(parameter.shown_if) || !values.holds(parameter.also_if)) {
      json.string(parameter.name);
    }
  }
  json.end_array();
  json.key("values").begin_object();
  for (const Parameter& parameter : values.parameters()) {
    write_value_of(json.key(parameter.name), values, parameter);
  }
  json.end_object();
  return json.end_object().text();
}

std::string run_json(const Session& session) {
  const Timeline& timeline = session.timeline();
  JsonWriter json;
  json.begin_object();
  write_texts(json.key("start"), timeline.start_values());
  json.key("input").string(timeline.recording().to_text(timeline.frame()));
  return json.end_object().text();
}

std::string screen_in_words(const Session& session) {
  Description words(session.values(), session.language());
  session.timeline().lab().describe(words);
  return words.text();
}

std::string readouts_json(const Session& session) {
  JsonWriter json;
  json.begin_object();
  json.key("frame").number(session.timeline().frame());
  session.timeline().lab().report(json);
  return json.end_object().text();
}

} // namespace subpixel
