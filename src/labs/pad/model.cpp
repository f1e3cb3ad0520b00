#include "labs/pad/model.hpp"

#include "engine/frame_clock.hpp"
#include "engine/pads/pad_reports.hpp"
#include "labs/pad/demo.hpp"

namespace subpixel::pad {
namespace {

// The virtual pad is a standard gamepad's first eight buttons, less the triggers.
constexpr std::array<int, virtual_button_count> standard_buttons{0, 1, 2, 3, 4, 5, 8, 9};

uint32_t buttons_of_keys(const InputFrame& input) {
  const auto bit = [&input](uint16_t wanted, int button) {
    return input.holds(wanted) ? 1U << button : 0;
  };
  return bit(key::a, 0) | bit(key::b, 1) | bit(key::l, 4) | bit(key::r, 5);
}

// A switch with fewer ways keeps the vertical part of a diagonal.
Position limited_to(SwitchKind kind, Position position) {
  const Position vertical =
      position_of(points_toward(position, Up), false, points_toward(position, Down), false);
  if (kind == SwitchKind::two_way || (kind == SwitchKind::four_way && vertical != Center)) {
    return vertical;
  }
  return position;
}

} // namespace

void Model::start(const Values& values) {
  const auto mask = [&values](std::string_view name) {
    return static_cast<uint32_t>(values.whole(name));
  };
  settings_ = {.view = values.choice<View>("view"),
               .takes_real_pads = values.text("source") == "auto",
               .has_demo = values.is_on("demo"),
               .arrows_move_stick = values.text("arrows") == "stick",
               .masks_position = values.is_on("masking"),
               .family = values.choice<Family>("family"),
               .kind = values.choice<SwitchKind>("kind"),
               .position = values.choice<Position>("position"),
               .tap = values.whole("tap"),
               .hold = mask("hold"),
               .down = mask("down"),
               .up = mask("up")};
  stick_ = VirtualStick(values, 0.5);
  poller_ = Poller(values.whole("poll"), setting.written);
  frame_ = 0;
  is_taken_over_ = false;
  read({});
}

void Model::step(const InputFrame& input) {
  frame_++;
  read(input);
}

void Model::read(InputFrame input) {
  is_taken_over_ = is_taken_over_ || !input.is_neutral();
  const bool is_real = input.raw.source == RawInput::Source::pad;
  is_virtual_held_ = !is_real && !input.is_neutral();
  const Demo demo = settings_.has_demo && !is_taken_over_
                        ? demo_at(settings_.view, frame_, settings_.tap)
                        : Demo{};

  uint32_t buttons = input.raw.buttons;
  position_ = input.raw.position;
  if (!is_real) {
    buttons |= buttons_of_keys(input) | settings_.hold | demo.buttons;
    const Position by_keys = settings_.arrows_move_stick
                                 ? Center
                                 : position_of(input.holds(key::up), input.holds(key::right),
                                               input.holds(key::down), input.holds(key::left));
    for (const Position wanted : {by_keys, settings_.position, demo.position}) {
      position_ = position_ == Center ? wanted : position_;
    }
    position_ = limited_to(settings_.kind, position_);
  }
  if (!settings_.arrows_move_stick) {
    input.keys = 0;
  }
  offset_ = stick_.read(input, demo.thumb, frame_);
  poller_.see(buttons);
}

// While paused, the switch stays where the keys put it. Rolling off a diagonal is not a change.
Edits Model::adjust(const Values& /*values*/, Direction direction, int frames_held) const {
  const Position position =
      position_of(direction.y < 0, 0 < direction.x, 0 < direction.y, direction.x < 0);
  const bool is_diagonal = direction.x != 0 && direction.y != 0;
  return frames_held == 0 || is_diagonal ? Edits{number_edit("position", position)} : Edits{};
}

const Controller* Model::real_pad() const {
  return settings_.takes_real_pads && !is_virtual_held_ ? controllers_->latest() : nullptr;
}

RawPad Model::shown_pad() const {
  if (const Controller* real = real_pad()) {
    return real->raw;
  }
  RawPad pad{.axes = {{axes_of(offset_).x}, {axes_of(offset_).y}},
             .switches = {{settings_.kind, position_}}};
  for (const int button : standard_buttons) {
    const bool is_down = ((poller_.moment().finger >> pad.buttons.size()) & 1) != 0;
    pad.buttons.push_back({is_down, button_label(settings_.family, button)});
  }
  return pad;
}

bool Model::has_chord() const {
  return is_chord(poller_.moment().seen, settings_.down);
}

bool Model::has_pattern() const {
  return is_pattern(poller_.moment().seen, settings_.down, settings_.up);
}

bool Model::counts_as_up(Position position) const {
  return settings_.masks_position ? points_up_by_mask(position) : points_up(position);
}

void Model::report(JsonWriter& json) const {
  const Moment& now = poller_.moment();
  const bridge::PadList list = pad_list_of(*controllers_);
  write_field(json, "pads", list.pads);
  write_field(json, "log", list.log);
  json.key("x").number(axes_of(offset_).x);
  json.key("y").number(axes_of(offset_).y);
  json.key("buttons").number(now.seen);
  json.key("pressed").number(now.pressed);
  json.key("held").number(now.held);
  json.key("released").number(now.released);
  json.key("pollRate").number(FrameClock::frames_per_second / poller_.interval());
  json.key("taps").number(poller_.taps());
  json.key("seen").number(poller_.presses_seen());
  json.key("missed").number(poller_.missed());
  json.key("chord").boolean(has_chord());
  json.key("pattern").boolean(has_pattern());
  json.key("position").string(name_of(position_));
  json.key("countsAsUp").boolean(counts_as_up(position_));
  json.key("isUp").boolean(points_up(position_));
}

} // namespace subpixel::pad
