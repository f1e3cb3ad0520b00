#include "labs/pad/panel_figures.hpp"

#include "base/number_text.hpp"
#include "engine/frame_clock.hpp"
#include "labs/common/panel_sticks.hpp"
#include "ui/table.hpp"

namespace subpixel::pad {
namespace {

using ui::Align;
using ui::Face;
using ui::Rect;

constexpr uint32_t shown_bits = (1 << virtual_button_count) - 1;

std::string in_binary(uint32_t mask, int digits = virtual_button_count) {
  std::string bits;
  for (int bit = digits - 1; bit >= 0; bit--) {
    bits += ((mask >> bit) & 1) != 0 ? '1' : '0';
  }
  return bits;
}

// A click on a bit flips it in `parameter`, if there is one.
void draw_mask(ui::Context& ui, Rect row, const Text& label, uint32_t mask,
               const std::string& parameter, ui::Rgba color) {
  ui.paint.text(row.cut_left(42), translate(label), {ui.colors.text, Align::left, Face::mono, 12});
  ui.paint.text(row.cut_right(40), "= " + std::to_string(mask),
                {color, Align::right, Face::mono, 12});
  const double width = row.width / virtual_button_count;
  for (int bit = virtual_button_count - 1; bit >= 0; bit--) {
    const Rect cell = row.cut_left(width).inset(2, 2);
    const bool is_set = ((mask >> bit) & 1) != 0;
    const std::string name = translate(tr("pad.panel.bitLabel", "mask", "number"),
                                       {translate(label), std::to_string(bit)});
    if (!parameter.empty() && ui.action(parameter, bit, cell, name, is_set).is_clicked) {
      ui.change({number_edit(parameter, ui.values.whole(parameter) ^ (1 << bit))});
    }
    ui.paint.fill(cell, is_set ? color : ui.colors.surface, 5);
    ui.paint.text(cell, is_set ? "1" : "0",
                  {is_set ? ui.colors.surface : ui.colors.muted, Align::middle, Face::mono});
  }
}

} // namespace

void draw_arrays(ui::Context& ui, Rect box, const RawPad& pad) {
  const double height = box.height / 3;
  const auto draw_array = [&](const char* name, const auto& array, ui::Rgba color, auto text_of) {
    Rect row = box.cut_top(height);
    ui.paint.text(row.cut_top(22), name + ("[" + std::to_string(array.size()) + "]"),
                  {ui.colors.text, Align::left, Face::mono, 12});
    const double width = std::min(64.0, row.width / static_cast<double>(array.size()));
    for (const auto& element : array) {
      const Rect cell = row.cut_left(width).cut_top(28).inset(1, 1);
      ui.paint.fill(cell, ui.colors.surface, 5);
      ui.paint.text(cell, text_of(element), {color, Align::middle, Face::mono});
    }
  };
  draw_array("buttons", pad.buttons, ui.colors.orange,
             [](const auto& button) { return button.is_down ? "1" : "0"; });
  draw_array("axes", pad.axes, ui.colors.blue,
             [](const auto& axis) { return format_fixed(axis.value, 3); });
  draw_array("switches", pad.switches, ui.colors.accent,
             [](const auto& each) { return std::to_string(each.position); });
}

void draw_timeline(ui::Context& ui, Rect box, const Poller& poller) {
  constexpr int frames = 80;
  struct Track {
    Text label;
    uint32_t Moment::* mask; // null for the polls
    ui::Rgba color;
  };
  const std::array<Track, 6> tracks{
      {{tr("pad.panel.finger", "number"), &Moment::finger, ui.colors.orange},
       {tr("pad.panel.polls"), nullptr, ui.colors.muted},
       {tr("pad.panel.pressed"), &Moment::pressed, ui.colors.accent},
       {tr("pad.panel.held"), &Moment::held, ui.colors.blue},
       {tr("pad.panel.released"), &Moment::released, ui.colors.accent},
       {tr("pad.panel.missed"), &Moment::missed, ui.colors.pink}}};
  const int button = poller.latest_button();
  const double height = box.height / tracks.size();
  for (const auto& [label, mask, color] : tracks) {
    Rect row = box.cut_top(height).inset(0, 2);
    ui.paint.text(row.cut_left(62), translate(label, {std::to_string(button)}),
                  {.color = ui.colors.text, .size = 12});
    ui.paint.fill(row, ui.colors.surface);
    const double width = row.width / frames;
    for (int age = 0; age < frames; age++) {
      const Moment& then = poller.moment(age);
      const Rect cell = row.cut_right(width);
      if (mask == nullptr ? then.is_poll : ((then.*mask >> button) & 1) != 0) {
        ui.paint.fill(mask == &Moment::finger ? cell : cell.inset(0.6, 0), color);
      }
    }
  }
}

void draw_counts(ui::Context& ui, Rect box, const Poller& poller) {
  draw_table(ui, box,
             {{translate(tr("pad.panel.pollRate")),
               {format_fixed(FrameClock::frames_per_second / poller.interval(), 1)}},
              {translate(tr("pad.panel.taps")), {std::to_string(poller.taps())}, ui.colors.orange},
              {translate(tr("pad.panel.seenByGame")), {std::to_string(poller.presses_seen())}},
              {translate(tr("pad.panel.missed")),
               {std::to_string(poller.missed())},
               poller.missed() > 0 ? ui.colors.pink : 0}});
}

void draw_snapshots(ui::Context& ui, Rect box, const Poller& poller) {
  const Moment& now = poller.moment();
  const auto row = [](const char* name, uint32_t mask, ui::Rgba color) {
    return ui::TableRow{name, {in_binary(mask)}, mask != 0 ? color : ui::Rgba{0}};
  };
  draw_table(ui, box,
             {row("before", poller.moment(1).seen, ui.colors.orange),
              row("now", now.seen, ui.colors.orange),
              row(translate(tr("pad.panel.pressed")), now.pressed, ui.colors.accent),
              row(translate(tr("pad.panel.held")), now.held, ui.colors.blue),
              row(translate(tr("pad.panel.released")), now.released, ui.colors.accent)});
}

void draw_masks(ui::Context& ui, Rect box, const Model& model) {
  Rect numbers = box.cut_top(18);
  numbers.cut_left(42);
  numbers.cut_right(40);
  const double width = numbers.width / virtual_button_count;
  for (int bit = 0; bit < virtual_button_count; bit++) {
    draw_caption(ui, numbers.cut_right(width), std::to_string(bit), Align::middle);
  }
  const auto mask = [&ui](const char* name) {
    return static_cast<uint32_t>(ui.values.whole(name));
  };
  const double height = box.height / 3;
  const uint32_t now = model.poller().moment().seen & shown_bits;
  draw_mask(ui, box.cut_top(height), Text{"now"}, now, "hold", ui.colors.orange);
  if (ui.shows("downMask")) {
    draw_mask(ui, box.cut_top(height), Text{"down"}, mask("down"), "down", ui.colors.blue);
  }
  if (ui.shows("upMask")) {
    draw_mask(ui, box.cut_top(height), Text{"up"}, mask("up"), "up", ui.colors.pink);
  } else if (ui.shows("downMask")) {
    draw_mask(ui, box, Text{"&"}, now & mask("down"), "", ui.colors.accent);
  }
}

void draw_tests(ui::Context& ui, Rect box, const Model& model) {
  const uint32_t now = model.poller().moment().seen;
  const auto masked = [&](const char* name) {
    return in_binary(now & static_cast<uint32_t>(ui.values.whole(name)));
  };
  const auto verdict = [&ui](const Text& label, bool matches) {
    return ui::TableRow{translate(label),
                        {translate(matches ? tr("pad.panel.yes") : tr("pad.panel.no"))},
                        matches ? ui.colors.accent : ui.colors.muted};
  };
  draw_table(ui, box,
             {{"now & down", {masked("down")}, ui.colors.blue},
              verdict(tr("pad.panel.chord"), model.has_chord()),
              {"now & up", {masked("up")}, ui.colors.pink},
              verdict(tr("pad.panel.pattern"), model.has_pattern())});
}

void draw_positions(ui::Context& ui, Rect box, const Model& model) {
  const double height = box.height / 5;
  Rect labels = box.cut_left(49);
  labels.cut_top(height);
  for (const Text& label :
       {tr("pad.panel.number"), tr("pad.panel.bits"), tr("pad.panel.countsAsUp")}) {
    draw_caption(ui, labels.cut_top(height), translate(label));
  }

  const double width = box.width / (UpLeft + 1);
  for (int number = Center; number <= UpLeft; number++) {
    const auto position = static_cast<Position>(number);
    const bool counts = model.counts_as_up(position);
    const bool is_wrong = counts != points_up(position);
    Rect column = box.cut_left(width);
    if (position == model.position()) {
      ui.paint.outline(column, ui.colors.accent, 6, 2);
    }
    const auto write = [&](std::string_view words, ui::Rgba color, Face face, double size) {
      ui.paint.text(column.cut_top(height).inset(0.5, 0), words,
                    {color, Align::middle, face, size});
    };
    write(position == Center ? "·" : arrow_toward(135 - 45 * number), ui.colors.text, Face::sans,
          15);
    write(std::to_string(number), ui.colors.text, Face::mono, 12);
    write(in_binary(position, 4), ui.colors.muted, Face::mono, width < 40 ? 10 : 12);
    write(translate(counts ? tr("pad.screen.yes") : tr("pad.screen.no")),
          counts ? ui.colors.blue : ui.colors.muted, Face::sans, 12);
    write(is_wrong ? translate(tr("pad.panel.wrong")) : "", ui.colors.pink, Face::sans, 12);
  }
}

} // namespace subpixel::pad
