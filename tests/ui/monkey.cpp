#include "ui/monkey.hpp"

#include "support/languages.hpp"

#include <algorithm>

#include "base/number_text.hpp"

namespace subpixel::testing {
namespace {

constexpr auto programs = std::to_array<const char*>({
    "",
    "int main(",
    "int main(void) { return 1 / (rand() & 0); }",
    "int main(void) { *(short*)0x4000000 = 0x403; ((short*)0x6000000)[500] = -1; puts(\"hi\"); }",
    "int main(void) { volatile short* line = (short*)0x4000006; for (;;) { while (*line >= 160); "
    "while (*line < 160); } }",
});

// Every exercise's function, each with the wildest result that its type allows.
constexpr const char* wild_functions = R"(
typedef int fix;
struct Axis { fix position, velocity; };
struct Dda { int q, r, a, b; };
int round_fix(fix value) { return value & 1 ? 2147483647 : -2147483647 - 1; }
fix multiply(fix a, fix b) { return a < b ? -2147483647 - 1 : 2147483647; }
void step_ball(struct Axis* ball, fix low, fix high) { ball->position = ~ball->position ^ 0x7FFF0000; ball->velocity = 2147483647; }
void dda_step(struct Dda* x) { x->q = ~x->q ^ 0x7FFF0000; x->r = -2147483647; x->b = 0; }
void draw_line(int x0, int y0, int x1, int y1) { plot(x0, y0); plot(2147483647, -2147483647 - 1); }
uint32_t just_pressed(uint32_t before, uint32_t now) { return ~0u; }
bool is_outside(double x, double y, double r) { return true; }
double game_input(int value) { return value * 1e300; }
void sample_disc(float* x, float* y) { *x = 3e38f; *y = 0; }
void sample_sphere(float* x, float* y, float* z) { *x = *y = *z = uniform() < 0.5f ? 0 : 3e38f; }
)";

} // namespace

std::string_view Monkey::act() {
  struct Action {
    std::string_view name;
    void (Monkey::*act)();
    int weight;
  };
  constexpr auto actions = std::to_array<Action>({
      {"set a parameter", &Monkey::set_parameter, 36},
      {"pass time", &Monkey::pass_time, 14},
      {"step or rewind", &Monkey::step, 14},
      {"use the transport", &Monkey::use_transport, 6},
      {"resize", &Monkey::resize, 6},
      {"point", &Monkey::point, 14},
      {"press a button", &Monkey::press_button, 3},
      {"work a pad", &Monkey::work_pad, 6},
      {"write code", &Monkey::write_code, 1},
  });
  int roll = dice_.between(1, 100);
  const Action& action = *std::ranges::find_if(
      actions, [&roll](const Action& each) { return (roll -= each.weight) <= 0; });
  (this->*action.act)();
  return action.name;
}

InputFrame Monkey::random_input() {
  const auto tilt = [this](int full) {
    return static_cast<int16_t>(std::clamp(dice_.between(-2 * full, 2 * full), -full, full));
  };
  InputFrame input{
      .keys = static_cast<uint16_t>(dice_.between(0, key::all) & dice_.between(0, key::all))};
  if (one_in(3)) {
    input.stick_x = tilt(InputFrame::stick_limit);
    input.stick_y = tilt(InputFrame::stick_limit);
  }
  if (one_in(4)) {
    input.touch = static_cast<uint8_t>(dice_.between(1, Screen::width));
  }
  if (one_in(3)) {
    input.raw = {static_cast<RawInput::Source>(dice_.between(1, 2)),
                 static_cast<Position>(dice_.between(Center, UpLeft)), tilt(RawInput::full_tilt),
                 tilt(RawInput::full_tilt),
                 static_cast<uint32_t>(dice_.between(INT32_MIN, INT32_MAX))};
  }
  return input;
}

std::string Monkey::random_text(const Parameter& parameter) {
  if (parameter.kind == ParameterKind::text) {
    return programs[index_within(programs.size())];
  }
  if (parameter.kind == ParameterKind::choice) {
    return std::string(parameter.options[index_within(parameter.options.size())].name);
  }
  // Often at an end of the range. A million points take long, so they come seldom.
  Range range = one_in(2) ? parameter.range : parameter.slider_range();
  if (parameter.logarithmic && !one_in(400)) {
    range.max = std::min(range.max, 500.0);
  }
  const double share = std::clamp(dice_.between(-200'000'000, 1'200'000'000) / 1e9, 0.0, 1.0);
  const double tiny = dice_.between(-1, 1) * 1e-8;
  const double value =
      std::clamp(one_in(8) ? tiny : std::lerp(range.min, range.max, share), range.min, range.max);
  return format_number(parameter.kind == ParameterKind::whole ? std::round(value) : value);
}

void Monkey::set_parameter() {
  const std::span<const Parameter> parameters = session_.spec().parameters;
  const Parameter& parameter = parameters[index_within(parameters.size())];
  session_.change({{std::string(parameter.name), random_text(parameter)}});
}

void Monkey::pass_time() {
  InputFrame on_page = stand_.display.pointer_input();
  on_page.keys = random_input().keys;
  stand_.console.tick(dice_.between(0, one_in(20) ? 100'000 : 40), stand_.mixer.mix(on_page));
}

void Monkey::step() {
  const int reach = one_in(200) ? 3000 : 20;
  session_.step(dice_.between(-reach - 8, reach), random_input());
}

void Monkey::use_transport() {
  session_.set_playing(one_in(2));
  if (one_in(3)) {
    session_.reset();
  }
  if (one_in(3)) {
    static_cast<void>(session_.set_rate(format_number(std::ldexp(1, dice_.between(-6, 4)))));
  }
}

void Monkey::resize() {
  constexpr std::array ratios{0.25, 1.0, 1.0, 1.25, 2.0, 2.625, 5.0};
  ui::View& view = stand_.display.edit_view();
  view.width = dice_.between(1, one_in(2) ? 400 : 2000);
  view.tallest_stage = dice_.between(0, 1000);
  // Each new ratio has its glyphs drawn afresh.
  view.pixel_ratio = one_in(10) ? ratios[index_within(ratios.size())] : view.pixel_ratio;
  view.height = one_in(2) ? 0 : dice_.between(1, 1200);
  view.zoom = one_in(10) ? 2 : 1;
  view.folds = one_in(2);
  view.shows_transport = !one_in(4);
  const std::span<const Option> figures = session_.spec().figures;
  view.enlarged = one_in(8) && !figures.empty() ? figures[index_within(figures.size())].name : "";
  view.shows_controls = !one_in(4);
  view.shows_figures = !one_in(4);
  use_language(one_in(2) ? "en" : "ja");
}

// At a widget, or past it, as in a drag that leaves the canvas.
void Monkey::point() {
  const std::vector<ui::Placement>& widgets = stand_.display.placements();
  if (widgets.empty() || one_in(20)) {
    stand_.display.remove_pointer();
    return;
  }
  const int reach = one_in(5) ? 3000 : 50;
  const auto share = [&] { return 0.5 + dice_.between(-reach, reach) / 100.0; };
  const ui::Rect box = widgets[index_within(widgets.size())].box;
  const double across = share();
  stand_.display.move_pointer(box.at(across, share()), one_in(4));
  if (one_in(2)) {
    stand_.display.press_pointer(one_in(2));
  }
}

void Monkey::press_button() {
  const std::vector<ui::Placement>& widgets = stand_.display.placements();
  if (!widgets.empty()) {
    stand_.display.activate(widgets[index_within(widgets.size())].id);
  }
}

void Monkey::work_pad() {
  Controllers& controllers = session_.controllers();
  const int slot = dice_.between(0, 1);
  if (controllers.find(slot) == nullptr) {
    controllers.connect(slot, identify("Pad (Vendor: 054c Product: 09cc)", one_in(2)), 0);
  } else if (one_in(3)) {
    controllers.disconnect(slot, 0);
  } else {
    PadReading reading;
    reading.buttons.resize(index_within(one_in(10) ? 129 : 20));
    reading.axes.resize(index_within(one_in(10) ? 129 : 8));
    for (ButtonReading& button : reading.buttons) {
      button = one_in(6) ? ButtonReading{true, 1} : ButtonReading{};
    }
    for (AxisReading& axis : reading.axes) {
      axis = one_in(8) ? AxisReading{.is_hat = true, .position = random_input().raw.position}
                       : AxisReading{.tilt = dice_.between(-100, 100) / 100.0};
    }
    controllers.update(slot, reading);
  }
  session_.notice_controllers();
}

void Monkey::write_code() {
  const std::string_view exercise = session_.spec().exercises[index_within(2)].name;
  static_cast<void>(session_.set_code(exercise, one_in(4) ? "int" : wild_functions));
}

} // namespace subpixel::testing
