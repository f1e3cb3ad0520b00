#include "ui/figures.hpp"

#include <algorithm>

#include <imgui.h>

namespace subpixel::ui {
namespace {

constexpr double figure_gap = 8;
constexpr double tab_height = 26;
constexpr double tab_gap = 6;

struct Row {
  std::vector<const Figure*> figures;
  double least_width = 0; // without the gaps
  double height = 0;

  [[nodiscard]] double gaps() const {
    return figure_gap * static_cast<double>(figures.size() - 1);
  }
};

std::vector<Row> rows_within(double width, const std::vector<Figure>& figures) {
  std::vector<Row> rows;
  for (const Figure& figure : figures) {
    if (rows.empty() ||
        rows.back().least_width + rows.back().gaps() + figure_gap + figure.least_width > width) {
      rows.emplace_back();
    }
    Row& row = rows.back();
    row.figures.push_back(&figure);
    row.least_width += figure.least_width;
    row.height = std::max(row.height, figure.height);
  }
  return rows;
}

void draw_row(Context& ui, Rect strip, const Row& row) {
  // Stretched any further, a table's names and numbers would be too far apart to read together.
  const double widest = std::max(2 * row.least_width + row.gaps(), 2.6 * strip.height);
  strip = strip.inset(std::max(0.0, strip.width - widest) / 2, 0);
  const double stretch = (strip.width - row.gaps()) / row.least_width;
  for (const Figure* figure : row.figures) {
    const Rect card = strip.cut_left(figure->least_width * stretch);
    strip.cut_left(figure_gap);
    ui.place("figure:" + std::string(id_of(ui, *figure)), card);
    ui.paint.fill(card, ui.colors.sunken, 8);
    Rect inside = card.inset(10, 6);
    ui.paint.text(inside.cut_top(20), translate(figure->title),
                  {.color = ui.colors.muted, .size = 12});
    figure->draw(inside.inset(0, 2));
  }
}

// A lesson asks for figures with the ids of an offer, as in "figure:ring figure:inner".
bool is_asked_for(const Context& ui, const Row& row) {
  const Offer asked(ui.activated);
  return std::ranges::any_of(
      row.figures, [&](const Figure* figure) { return asked.has("figure", id_of(ui, *figure)); });
}

size_t draw_tabs(Context& ui, Rect strip, const std::vector<Row>& rows) {
  const int count = static_cast<int>(rows.size());
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID(std::string(ui.session.spec().name).c_str());
  const auto asked_for =
      std::ranges::find_if(rows, [&ui](const Row& row) { return is_asked_for(ui, row); });
  if (asked_for != rows.end()) {
    storage.SetInt(key, static_cast<int>(asked_for - rows.begin()));
  }
  const int chosen = std::min(storage.GetInt(key), count - 1);

  // Each is as wide as its title, with an equal share of what is left over.
  const auto title_of = [](const Row& row) { return translate(row.figures.front()->title); };
  const auto width_of = [&](const Row& row) {
    return ui.paint.text_width(title_of(row), {.size = 12});
  };
  double titles = 0;
  for (const Row& row : rows) {
    titles += width_of(row);
  }
  const double squeeze = std::min(1.0, (strip.width - 8 * count) / titles);
  const double padding = (strip.width - titles * squeeze) / count;
  for (int i = 0; i < count; i++) {
    const Row& row = rows[static_cast<size_t>(i)];
    const Rect tab = strip.cut_left(width_of(row) * squeeze + padding);
    const char* title = title_of(row);
    if (ui.action("figures", i, tab, title, i == chosen).is_clicked) {
      storage.SetInt(key, i);
    }
    const Rgba color = i == chosen ? ui.colors.accent : ui.colors.muted;
    ui.paint.text(tab.inset(4, 0), title, {.color = color, .align = Align::middle, .size = 12});
    ui.paint.line(tab.at(0.02, 1), tab.at(0.98, 1), i == chosen ? color : ui.colors.rule,
                  i == chosen ? 3 : 1);
  }
  return static_cast<size_t>(chosen);
}

} // namespace

std::string_view id_of(const Context& ui, const Figure& figure) {
  for (const Option& declared : ui.session.spec().figures) {
    if (declared.label.key == figure.title.key) {
      return declared.name;
    }
  }
  return {};
}

double height_of_figures(const std::vector<Figure>& figures, double width, bool one_row) {
  const std::vector<Row> rows = rows_within(width, figures);
  double tallest = 0;
  double total = -figure_gap;
  for (const Row& row : rows) {
    tallest = std::max(tallest, row.height);
    total += row.height + figure_gap;
  }
  return one_row && rows.size() > 1 ? tab_height + tab_gap + tallest : std::max(0.0, total);
}

void draw_figures(Context& ui, Rect area, const std::vector<Figure>& figures, bool one_row) {
  std::vector<Row> rows = rows_within(area.width, figures);
  if (one_row && rows.size() > 1) {
    const Row chosen = rows[draw_tabs(ui, area.cut_top(tab_height), rows)];
    area.cut_top(tab_gap);
    rows = {chosen};
  }
  for (const Row& row : rows) {
    // A single row takes all the height that it is given.
    draw_row(ui, rows.size() == 1 ? area : area.cut_top(row.height), row);
    area.cut_top(figure_gap);
  }
}

} // namespace subpixel::ui
