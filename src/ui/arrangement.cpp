#include "ui/arrangement.hpp"

#include <array>

#include "ui/transport.hpp"

namespace subpixel::ui {
namespace {

constexpr double margin = 12;
constexpr double narrowest_side = 216;
constexpr double widest_side = 380;
constexpr double narrowest_with_side = 2 * Screen::width + narrowest_side;
constexpr double narrowest_transport = 330;
constexpr double lowest_stage = Screen::height + Stage::legend_height;
constexpr int zoom_steps = 20;

// What is beside the screen. All else is under it.
struct Scheme {
  bool has_controls_beside = false;
  bool has_figures_beside = false;
  bool has_one_row = true;
  bool is_for_lone_figure = false;
};

// Of two that are as good, the earlier is taken.
constexpr auto schemes = std::to_array<Scheme>({{true, true, true, true},
                                                {true, false, false},
                                                {true, false},
                                                {false, false},
                                                {true, true},
                                                {false, true}});

// The least width of the side column, and the heights of what is under the screen.
struct Needs {
  double side = 0;
  double transport = 0;
  double controls = 0;
  double figures = 0;
};

class Arranger {
public:
  Arranger(Context& ui, const View& view, Panel& panel)
      : ui_(ui), view_(view), panel_(panel),
        is_wide_(view.width / view.zoom >= narrowest_with_side) {
    if (view.shows_controls || (is_wide_ && !view.folds)) {
      controls_ = controls_on_show(ui);
    }
    has_lone_figure_ = figures_on_show(view.width).size() == 1;
  }

  [[nodiscard]] Arrangement unbounded() const {
    const Scheme scheme{is_wide_ && !controls_.empty(), false, view_.folds};
    return attempt(scheme, view_.zoom).value_or(Arrangement{});
  }

  // Larger words count for much more than a larger screen.
  [[nodiscard]] Arrangement best_fit() const {
    std::optional<Arrangement> best;
    double best_merit = 0;
    for (int step = zoom_steps; step > zoom_steps / 4; step--) {
      const double zoom = view_.zoom * step / zoom_steps;
      if (best && zoom < 0.75 * best->zoom) {
        break;
      }
      for (const Scheme scheme : schemes) {
        std::optional<Arrangement> found = suits(scheme) ? attempt(scheme, zoom) : std::nullopt;
        const double merit = found ? zoom * zoom * std::sqrt(found->pixel * zoom) : 0;
        if (merit > best_merit * 1.001) {
          best = std::move(found);
          best_merit = merit;
        }
      }
    }
    if (best) {
      return *best;
    }
    View roomy = view_;
    roomy.height = 0;
    return Arranger(ui_, roomy, panel_).unbounded();
  }

  // One figure, over the transport and a row of controls. Empty if the lab has no such figure now.
  [[nodiscard]] std::optional<Arrangement> enlarged() const {
    const Offer one("figure:" + view_.enlarged);
    const std::vector<Figure> figures = figures_within(view_.width / view_.zoom, one);
    if (figures.empty()) {
      return std::nullopt;
    }
    constexpr double one_row = 56;
    const double least_width = std::max(figures[0].least_width + 2 * margin, narrowest_transport);
    const bool has_controls = height_of_controls(controls_, least_width) <= one_row;
    const double under = transport_height + (has_controls && !controls_.empty() ? one_row : 0);
    const double zoom =
        std::min(view_.width / least_width, view_.height / (figures[0].height + margin + under));

    if (zoom < view_.zoom / 4) {
      return std::nullopt;
    }

    Arrangement result{.zoom = zoom, .size = Vec{view_.width, view_.height} * (1 / zoom)};
    Rect room = Rect{0, margin, result.size.x, result.size.y - margin}.inset(margin, 0);
    result.figure_area = room.cut_top(room.height - under);
    result.figures = figures_within(room.width, one);
    result.transport = room.cut_top(transport_height);
    result.control_area = room;
    result.controls = has_controls ? controls_ : std::vector<Control>{};
    return result;
  }

private:
  [[nodiscard]] bool suits(Scheme scheme) const {
    if (scheme.is_for_lone_figure && !has_lone_figure_) {
      return false;
    }
    if (is_wide_ && !view_.folds) {
      // The screen then keeps its size while controls come and go.
      return scheme.has_controls_beside;
    }
    return scheme.has_one_row && !(scheme.has_controls_beside && controls_.empty());
  }

  [[nodiscard]] std::vector<Figure> figures_within(double width, const Offer& offer) const {
    std::vector<Figure> figures = panel_.figures(ui_, width);
    std::erase_if(figures,
                  [&](const Figure& each) { return !offer.has("figure", id_of(ui_, each)); });
    return figures;
  }

  [[nodiscard]] std::vector<Figure> figures_on_show(double width) const {
    return view_.shows_figures ? figures_within(width, view_.offer) : std::vector<Figure>{};
  }

  // A whole number of device pixels, unless labels in a shrunken lab would outgrow the screen. On a
  // phone beside text, a larger screen is worth more than even pixels, which are too fine to tell.
  [[nodiscard]] double pixel_within(Vec room, double zoom) const {
    const double ratio = view_.pixel_ratio * zoom;
    const double most =
        std::min(room.x / Screen::width, (room.y - Stage::legend_height) / Screen::height);
    if (view_.folds && view_.height > 0 && view_.pixel_ratio >= 2) {
      return most;
    }
    const double whole = std::floor(most * ratio + 1e-6) / ratio;
    return std::max(whole, zoom < view_.zoom ? 1 : 1 / ratio);
  }

  [[nodiscard]] Needs needs_of(Scheme scheme, const std::vector<Figure>& figures,
                               double width) const {
    Needs needs{.side = scheme.has_controls_beside ? narrowest_side : 0,
                .transport = has_transport_ ? transport_height : 4};
    if (scheme.has_figures_beside) {
      for (const Figure& figure : figures) {
        needs.side = std::max(needs.side, figure.least_width + 2 * margin);
      }
    } else if (!figures.empty()) {
      needs.figures = height_of_figures(figures, width, scheme.has_one_row) + 8;
    }
    if (!scheme.has_controls_beside && !controls_.empty()) {
      needs.controls = height_of_controls(controls_, width) + 4;
    }
    return needs;
  }

  // With a height to keep within, empty if the parts do not fit it.
  [[nodiscard]] std::optional<Arrangement> attempt(Scheme scheme, double zoom) const {
    const Vec room = Vec{view_.width, view_.height} * (1 / zoom);
    const bool is_bounded = room.y > 0;
    Arrangement result{.zoom = zoom, .controls = controls_, .has_one_row = scheme.has_one_row};
    result.figures = figures_on_show(room.x - 2 * margin);
    const Needs needs = needs_of(scheme, result.figures, room.x - 2 * margin);
    const double height_left = room.y - needs.transport - needs.controls - needs.figures;
    if (is_bounded && (room.x - needs.side < Screen::width || height_left < lowest_stage)) {
      return std::nullopt;
    }

    double tallest = view_.tallest_stage / zoom;
    if (is_bounded) {
      tallest = view_.folds ? height_left : std::min(height_left, std::max(tallest, lowest_stage));
    }
    place_stage(result, {room.x - needs.side, tallest}, needs.side > 0 ? room.x : 0);
    const bool has_figure_beside = scheme.has_figures_beside && !result.figures.empty();
    if (controls_.empty() && !has_figure_beside) {
      result.bezel.width = room.x;
    }

    place_around_stage(result, scheme, needs, room.x);
    if (is_bounded && result.size.y > room.y + 1e-6) {
      return std::nullopt;
    }
    return result;
  }

  void place_around_stage(Arrangement& result, Scheme scheme, const Needs& needs,
                          double width) const {
    const Rect side = Rect{result.bezel.right(), 8, width - result.bezel.width, 0}.inset(margin, 0);
    const double side_bottom = place_side(result, scheme, side);
    // Under a narrow screen, the transport runs on under the side column.
    const bool is_cramped = result.bezel.width < narrowest_transport;
    double bottom = std::max(result.bezel.bottom(), is_cramped ? side_bottom : 0);
    if (has_transport_) {
      const Rect bar{0, bottom, is_cramped ? width : result.bezel.width, needs.transport};
      result.transport = bar.inset(8, 0);
    }
    bottom = std::max(bottom + needs.transport, side_bottom);

    if (!scheme.has_controls_beside) {
      result.control_area = Rect{0, bottom, width, 0}.inset(margin, 0);
    } else if (!scheme.has_figures_beside) {
      result.spare = {side.left, side_bottom, side.width, bottom - side_bottom - 8};
    }
    bottom += needs.controls;
    if (!scheme.has_figures_beside) {
      result.figure_area = Rect{0, bottom, width, needs.figures - 8}.inset(margin, 0);
    }
    result.size = {width, bottom + needs.figures};
  }

  // A side column takes some of what the screen leaves of `shared_width`, which is 0 without one.
  void place_stage(Arrangement& result, Vec room, double shared_width) const {
    result.pixel = pixel_within(room, result.zoom);
    const Vec screen = Vec{Screen::width, Screen::height} * result.pixel;
    const double snug_width = std::max(screen.x + 2 * margin, shared_width - widest_side);
    const double snug_height = screen.y + Stage::legend_height + margin;
    const double height = view_.folds ? room.y : std::min(snug_height, room.y);
    result.bezel = {0, 0, shared_width > 0 ? std::min(snug_width, room.x) : room.x,
                    std::max(height, screen.y + Stage::legend_height)};
  }

  // Returns where its contents end.
  double place_side(Arrangement& result, Scheme scheme, Rect side) const {
    if (scheme.has_controls_beside) {
      result.control_area = side.cut_top(height_of_controls(controls_, side.width) + 4);
    }
    if (scheme.has_figures_beside && !result.figures.empty()) {
      result.figures = figures_on_show(side.width);
      // It grows a little into the room that the screen's height leaves it.
      const double least = height_of_figures(result.figures, side.width, true);
      const double room = result.bezel.bottom() - side.top - 4;
      result.figure_area = side.cut_top(std::clamp(room, least, 1.25 * least));
      side.cut_top(4);
    }
    return side.top;
  }

  Context& ui_;
  const View& view_;
  Panel& panel_;
  bool is_wide_;
  bool has_transport_ = view_.shows_transport && panel_.shows_time(ui_);
  bool has_lone_figure_ = false;
  std::vector<Control> controls_;
};

} // namespace

Arrangement arrange(Context& ui, const View& view, Panel& panel) {
  const Arranger arranger(ui, view, panel);
  if (view.height <= 0) {
    return arranger.unbounded();
  }
  std::optional<Arrangement> enlarged = view.enlarged.empty() ? std::nullopt : arranger.enlarged();
  return enlarged ? *enlarged : arranger.best_fit();
}

} // namespace subpixel::ui
