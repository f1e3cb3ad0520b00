#include "labs/launch/model.hpp"

#include "kernels/stick.hpp"

namespace subpixel::launch {

Path path_of(Launch launch) {
  Flight flight = flight_from(launch);
  Path path{{Point{}}};
  for (int frame = 0; frame < launch.frames && path.blast == BlastNone; frame++) {
    fly(&flight);
    path.places.push_back({flight.x, flight.y});
    path.blast = blast_line_at(flight);
  }
  return path;
}

void Model::start(const Values& values) {
  throw_ = {.first_hit = values.number("first"),
            .damage = values.number("damage"),
            .base = values.number("base"),
            .growth = values.number("growth"),
            .degrees = values.number("angle"),
            .weight = values.number("weight")};
  stick_ = {.kind = values.choice<StickKind>("controller"), .flaws = Flaws::from(values)};
  thumb_ = {values.number("sx"), values.number("sy")};
  percent_ = values.number("percent");
  frame_ = 0;
}

void Model::step(const InputFrame& /*input*/) {
  frame_++;
}

const HoldSurvey& Model::survey() const {
  const GameStick gate{.kind = stick_.kind};
  if (!survey_ || !survey_->is_of(throw_, gate)) {
    survey_.emplace(throw_, gate);
  }
  return *survey_;
}

std::optional<int> Model::ko_percent_toward(int degrees) const {
  return throw_.ko_percent(stick_.pushed(to_radians(degrees)));
}

void Model::report(JsonWriter& json) const {
  const auto write_percent = [&json](const char* name, std::optional<int> percent) {
    json.key(name).number_if(percent.has_value(), percent.value_or(0));
  };
  const Launch launch = throw_.launch(percent_, hold());
  const Blast blast = outcome_of(launch);

  json.key("inputX").number(game_input(hold().x));
  json.key("inputY").number(game_input(hold().y));
  json.key("knockback").number(throw_.knockback(percent_));
  json.key("angle").number(to_degrees(launch.angle));
  json.key("speed").number(launch.speed);
  json.key("frames").number(launch.frames);
  json.key("ko").boolean(blast != BlastNone);
  json.key("blastLine").string(blast_lines[static_cast<size_t>(blast)].name);
  write_percent("koPercent", throw_.ko_percent(hold()));
  write_percent("restPercent", throw_.ko_percent({}));
  write_percent("sidewaysPercent", ko_percent_toward(0));
  write_percent("diagonalPercent", ko_percent_toward(-45));
  json.key("diagonalGain").number(survey().diagonal_gain());
  json.key("bestHold").number(survey().best_hold());
  write_percent("bestPercent", ko_percent_toward(survey().best_hold()));
}

} // namespace subpixel::launch
