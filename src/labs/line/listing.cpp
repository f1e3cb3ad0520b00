#include "labs/line/listing.hpp"

#include <array>
#include <utility>

namespace subpixel::line {
namespace {

constexpr std::string_view kernel_text =
#include "embedded/line.cpp.inc"
    ;

Statement statement_in(std::string_view text) {
  constexpr auto marks = std::to_array<std::pair<std::string_view, Statement>>({
      {"for (", Statement::loop},
      {"int q = ", Statement::round},
      {"struct Dot ", Statement::make_dot},
      {"dots[", Statement::plot},
      {"r += ", Statement::add},
      {"across += ", Statement::add},
      {"if (", Statement::test},
      {"r -= ", Statement::subtract},
      {"q += ", Statement::carry},
  });
  text.remove_prefix(text.find_first_not_of(' '));
  for (const auto& [mark, statement] : marks) {
    if (text.starts_with(mark)) {
      return statement;
    }
  }
  return Statement::none;
}

// What happens between two pixels follows from the kernel's results at each.
void add_moments_after(const Drawing& drawing, size_t index, std::vector<Moment>& moments) {
  const int q = drawing.q_of(drawing.dots[index]);
  const int next_q = drawing.q_of(drawing.dots[index + 1]);
  if (!drawing.has_remainder()) {
    moments.push_back({Statement::add, index, q});
    moments.push_back({Statement::loop, index, q});
    moments.push_back({Statement::round, index, next_q});
    return;
  }

  const int sum = drawing.dots[index].r + drawing.octant.a;
  const int next_r = drawing.dots[index + 1].r;
  moments.push_back({Statement::add, index, q, sum});
  moments.push_back({Statement::test, index, q, sum});
  if (next_q != q) {
    moments.push_back({Statement::subtract, index, q, next_r});
    moments.push_back({Statement::carry, index, next_q, next_r});
  }
  moments.push_back({Statement::loop, index, next_q, next_r});
}

} // namespace

std::vector<SourceLine> listing_of(Routine routine) {
  constexpr std::array names{"int line_dda(", "int line_fixed(", "int line_float(",
                             "int line_one_octant("};
  std::string_view rest = kernel_text.substr(kernel_text.find(names[static_cast<size_t>(routine)]));
  rest.remove_prefix(rest.find("  for ("));

  std::vector<SourceLine> lines;
  while (lines.empty() || lines.back().text != "}") {
    const size_t end = rest.find('\n');
    const std::string_view text = rest.substr(2, end - 2);
    lines.push_back({text, statement_in(text)});
    rest.remove_prefix(end + 1);
  }
  return lines;
}

std::vector<Moment> moments_of(const Drawing& drawing) {
  std::vector<Moment> moments;
  for (size_t index = 0; index < drawing.dots.size(); index++) {
    const Dot& dot = drawing.dots[index];
    moments.push_back({Statement::plot, index, drawing.q_of(dot), dot.r});
    if (index + 1 < drawing.dots.size() && drawing.routine != Routine::written) {
      add_moments_after(drawing, index, moments);
    }
  }
  return moments;
}

} // namespace subpixel::line
