#include "judge/exercise.hpp"

#include <algorithm>
#include <cstdlib>

namespace subpixel::judge {
namespace {

// Takes the text up to the separator off the front.
std::string take_until(std::string_view& text, char separator) {
  const size_t end = std::min(text.find(separator), text.size());
  std::string taken(text.substr(0, end));
  text.remove_prefix(std::min(end + 1, text.size()));
  return taken;
}

void set_in_case(Case& current, std::string_view key, std::string_view value) {
  if (key == "value") {
    current.values.push_back(
        {take_until(value, '\t'), take_until(value, '\t'), take_until(value, '\t')});
  } else if (key == "kept") {
    current.kept.emplace_back(value);
  } else if (key == "output") {
    current.output = value;
  } else if (key == "pixels") {
    current.pixels = value;
  } else if (key == "either") {
    current.either_pixels = value;
  } else if (key == "state") {
    current.lab_state = value;
  }
}

void set_in_exercise(Exercise& exercise, std::string_view key, const std::string& value) {
  const std::pair<std::string_view, std::string*> texts[] = {
      {"library", &exercise.harness.library},
      {"declarations", &exercise.harness.declarations},
      {"caller", &exercise.harness.caller},
      {"function", &exercise.harness.function},
      {"prototype", &exercise.harness.prototype},
      {"called", &exercise.called},
      {"spread", &exercise.spread},
      {"numbers", &exercise.numbers}};
  for (const auto& [name, text] : texts) {
    if (key == name) {
      *text = value;
    }
  }
  const double number = std::strtod(value.c_str(), nullptr);
  if (key == "forbid") {
    exercise.forbidden.push_back(value);
  } else if (key == "color") {
    exercise.colors.push_back(value);
  } else if (key == "cycles") {
    exercise.most_cycles = static_cast<uint64_t>(number);
  } else if (key == "allowance") {
    exercise.allowance = static_cast<int>(number);
  } else if (key == "within") {
    exercise.within = number;
  } else if (key == "afresh") {
    exercise.starts_afresh = true;
  }
}

Case::Kind kind_named(std::string_view name) {
  if (name == "private") {
    return Case::Kind::is_private;
  }
  return name == "random" ? Case::Kind::random : Case::Kind::chosen;
}

} // namespace

Exercise read_exercise(std::string_view definition) {
  Exercise exercise;
  while (!definition.empty()) {
    const std::string key = take_until(definition, ' ');
    const std::string value = take_until(definition, '\x1E');
    if (key == "case") {
      exercise.cases.push_back({.kind = kind_named(value)});
    } else if (exercise.cases.empty()) {
      set_in_exercise(exercise, key, value);
    } else {
      set_in_case(exercise.cases.back(), key, value);
    }
  }
  return exercise;
}

} // namespace subpixel::judge
