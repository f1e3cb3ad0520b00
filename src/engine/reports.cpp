#include "engine/reports.hpp"

namespace subpixel {
namespace {

bridge::Dictionary<std::string> texts_of(const Values& values) {
  bridge::Dictionary<std::string> texts;
  for (const Parameter& parameter : values.parameters()) {
    texts.add(parameter.name, values.text(parameter.name));
  }
  return texts;
}

bridge::List<bridge::Option> options_of(std::span<const Option> options) {
  bridge::List<bridge::Option> list;
  for (const Option& option : options) {
    list.add(bridge::Option{.name = std::string(option.name), .label = translate(option.label)});
  }
  return list;
}

using ParameterList = decltype(bridge::LabDescription::parameters);

void add_parameter(ParameterList& list, const Values& defaults, const Parameter& parameter) {
  const std::string name(parameter.name);
  const std::string label = translate(parameter.label);
  const std::string unit = translate(parameter.unit);
  if (parameter.kind == ParameterKind::choice) {
    list.add(bridge::ChoiceParameter{name, label, unit, defaults.text(name),
                                     options_of(parameter.options)});
  } else if (parameter.kind == ParameterKind::text) {
    list.add(bridge::TextParameter{name, label, unit, defaults.text(name), longest_text});
  } else {
    const bool is_whole = parameter.kind == ParameterKind::whole;
    list.add(bridge::NumberParameter{
        .name = name,
        .label = label,
        .unit = unit,
        .default_value = defaults.number(name),
        .type = is_whole ? bridge::NumberType::integer : bridge::NumberType::number,
        .min = parameter.range.min,
        .max = parameter.range.max,
        .step = parameter.step,
    });
  }
}

bridge::Readout description_of(const Readout& readout) {
  bridge::Readout described{.name = std::string(readout.name),
                            .label = translate(readout.label),
                            .unit = translate(readout.unit),
                            .decimals = readout.decimals,
                            .share = readout.is_share};
  if (!readout.options.empty()) {
    described.options = options_of(readout.options);
  }
  return described;
}

} // namespace

bridge::LabDescription description_of(const LabSpec& spec) {
  bridge::LabDescription lab{.name = std::string(spec.name),
                             .title = translate(spec.title),
                             .pointer_help = translate(spec.pointer_help),
                             .stick_help = translate(spec.stick_help),
                             .a_help = translate(spec.a_help),
                             .taken_keys = spec.recorded_keys,
                             .has_rom = spec.fill_rom != nullptr,
                             .main_choice = std::string(spec.main_choice),
                             .exercises = {},
                             .parameters = {},
                             .readouts = {},
                             .figures = options_of(spec.figures),
                             .captions = {}};
  for (const std::string_view caption : spec.captions) {
    lab.captions.add(std::string(caption));
  }
  for (const ExerciseSlot& slot : spec.exercises) {
    if (!slot.name.empty()) {
      lab.exercises.add(std::string(slot.name));
    }
  }
  const Values defaults(spec.parameters);
  for (const Parameter& parameter : spec.parameters) {
    add_parameter(lab.parameters, defaults, parameter);
  }
  lab.readouts.add(description_of(Readout{.name = "frame", .label = tr("engine.frameReadout")}));
  for (const Readout& readout : spec.readouts) {
    lab.readouts.add(description_of(readout));
  }
  return lab;
}

bridge::Status status_of(const Session& session) {
  const Values values = session.values();
  const Timeline& timeline = session.timeline();
  bridge::Status status{.lab = std::string(session.spec().name),
                        .frame = timeline.frame(),
                        .playing = session.is_playing(),
                        .warning = translate(timeline.lab().warning()),
                        .rate = session.rate_text(),
                        .texts = texts_of(values),
                        .hidden = {},
                        .waits_for = {},
                        .values = {}};
  if (const StudentCode& code = timeline.code(); !code.exercise.empty()) {
    status.written = {.exercise = code.exercise,
                      .code = code.source,
                      .is_used = !timeline.lab().setting.exercise.empty()};
  }
  for (const Parameter& parameter : values.parameters()) {
    if (!values.holds(parameter.shown_if) || !values.holds(parameter.also_if)) {
      status.hidden.add(std::string(parameter.name));
    }
    if (const Condition* unmet = values.unmet_need(parameter)) {
      status.waits_for.add(parameter.name,
                           std::string(unmet->parameter) + ":" + std::string(unmet->option));
    }
    if (parameter.kind == ParameterKind::choice || parameter.kind == ParameterKind::text) {
      status.values.add(parameter.name, values.text(parameter.name));
    } else {
      status.values.add(parameter.name, values.number(parameter.name));
    }
    if (parameter.kind == ParameterKind::text && !status.written) {
      status.program = values.text(parameter.name);
    }
  }
  return status;
}

bridge::Run run_of(const Session& session) {
  const Timeline& timeline = session.timeline();
  return {.start = texts_of(timeline.start_values()),
          .input = timeline.recording().to_text(timeline.frame())};
}

std::string screen_in_words(const Session& session) {
  Description words(session.values());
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
