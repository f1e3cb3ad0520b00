#include "script/advice/warnings.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "script/advice/messages.hpp"
#include "script/machine/messages.hpp"

namespace subpixel::script {
namespace {

using syntax::Expression;
using syntax::Statement;

constexpr std::string_view orderings = " < <= > >= ";
constexpr std::string_view comparisons = " < <= > >= == != ";

// Brackets are how a programmer says that it is meant.
bool is_bare(const Expression* expression, std::string_view operators) {
  return expression != nullptr && !expression->is_bracketed &&
         is_among(expression->token.text, operators);
}

std::pair<int, int> position_of(Place place) {
  return {place.line, place.column};
}

// x =+ 1 and x =- 1, but not x=-1.
std::optional<Fault> swapped_sign(const Token& equals, const Tokens& written) {
  const auto position = [](const Token& token) { return position_of(token.place); };
  const std::span<const Token> rest(
      std::ranges::lower_bound(written, position(equals), {}, position), written.end());
  if (rest.size() < 3 || !rest[0].is("=") || rest[1].follows_space || rest[1].starts_line) {
    return std::nullopt;
  }
  const Token& sign = rest[1];
  const Token& next = rest[2];
  const bool is_sign_of_next = !next.follows_space && (sign.is("-") || !next.is_name());
  if (!is_among(sign.text, " + - ") || is_sign_of_next) {
    return std::nullopt;
  }
  return Fault{{equals.place.line, equals.place.column, 2}, &message::swapped_sign, {sign.text}};
}

std::optional<Fault> warning_for(const Expression& expression, const Tokens& written) {
  if (expression.form == Expression::Form::assignment) {
    return swapped_sign(expression.token, written);
  }
  if (expression.form != Expression::Form::binary) {
    return std::nullopt;
  }
  const Token& sign = expression.token;
  const Expression* left = expression.operands[0];
  const Expression* right = expression.operands[1];
  if (is_among(sign.text, " & | ^ ") && is_bare(left, comparisons) != is_bare(right, comparisons)) {
    const Expression* comparison = is_bare(left, comparisons) ? left : right;
    return Fault{sign.place, &message::comparison_comes_first, {sign.text, comparison->token.text}};
  }
  if (is_among(sign.text, orderings) && is_bare(left, orderings)) {
    return Fault{sign.place, &message::chained_comparison};
  }
  const bool has_string =
      left->form == Expression::Form::strings || right->form == Expression::Form::strings;
  if (is_among(sign.text, comparisons) && has_string) {
    return Fault{sign.place, &message::compares_addresses, {sign.text}};
  }
  return std::nullopt;
}

std::optional<Fault> warning_for(const Statement& statement) {
  using Form = Statement::Form;
  const Expression* value = statement.value;
  if (value == nullptr) {
    return std::nullopt;
  }
  const bool has_test = statement.form == Form::branch || statement.form == Form::loop ||
                        statement.form == Form::do_loop;
  if (has_test && is_bare(value, " = ")) {
    return Fault{value->token.place, &message::assigns_in_test};
  }
  if (statement.form == Form::expression && is_bare(value, " == ")) {
    return Fault{value->token.place, &message::compares_for_nothing};
  }
  if (statement.form == Form::expression && value->form == Expression::Form::name) {
    return Fault{value->token.place, &message::lone_name, {value->token.text}};
  }
  return std::nullopt;
}

std::optional<Fault> empty_branch(const Statement& statement) {
  if (statement.form != Statement::Form::branch || !statement.parts[0]->token.is(";")) {
    return std::nullopt;
  }
  return Fault{statement.parts[0]->token.place, &message::empty_branch};
}

// A loop that ends in ; is often meant, but not when the next statement is laid out as its body.
std::optional<Fault> stray_body(const Statement& block, size_t index) {
  const Statement& loop = *block.parts[index];
  const Statement& next = *block.parts[index + 1];
  if (loop.form != Statement::Form::loop || !loop.parts[0]->token.is(";")) {
    return std::nullopt;
  }
  const Token& semicolon = loop.parts[0]->token;
  const int column = next.token.place.column;
  // Where tabs and spaces are mixed, all the lines that follow may seem indented.
  const bool stands_alone =
      index + 2 == block.parts.size() || block.parts[index + 2]->token.place.column < column;
  const bool is_indented = loop.token.starts_line && next.token.starts_line &&
                           column > loop.token.place.column && stands_alone;
  if (semicolon.starts_line || !(next.token.is("{") || is_indented)) {
    return std::nullopt;
  }
  return Fault{semicolon.place, &message::empty_loop};
}

bool cannot_change(const Node* test) {
  const bool may_change = test->is(Node::Form::call) || test->is(Node::Form::assignment) ||
                          test->is(Node::Form::update) || test->is(Node::Form::literal) ||
                          test->type->is_volatile;
  return !may_change && std::ranges::all_of(test->operands, cannot_change);
}

bool reads_volatile(const Node* test) {
  return test->type->is_volatile || std::ranges::any_of(test->operands, reads_volatile);
}

} // namespace

std::vector<Fault> likely_slips(const syntax::Tree& tree, const Tokens& written) {
  std::vector<Fault> warnings;
  const auto add = [&warnings](const std::optional<Fault>& warning) {
    if (warning) {
      warnings.push_back(*warning);
    }
  };
  for (const Expression& expression : tree.expressions) {
    add(warning_for(expression, written));
  }
  for (const Statement& statement : tree.statements) {
    add(warning_for(statement));
    add(empty_branch(statement));
    for (size_t i = 0; statement.form == Statement::Form::block && i + 1 < statement.parts.size();
         i++) {
      add(stray_body(statement, i));
    }
  }
  return warnings;
}

void warn_of_idle_loops(const CheckedProgram& program, std::vector<Fault>& warnings) {
  std::set<int> waiting_lines;
  for (const Action& loop : program.actions) {
    const bool is_loop = loop.form == Action::Form::loop || loop.form == Action::Form::do_loop;
    if (!is_loop || loop.step != nullptr || !loop.parts[0]->does_nothing()) {
      continue;
    }
    if (reads_volatile(loop.value)) {
      waiting_lines.insert(loop.place.line);
    } else if (!loop.value->is(Node::Form::constant) && cannot_change(loop.value)) {
      warnings.push_back({loop.place, &message::idle_loop});
    }
  }
  // A loop that waits for the hardware is meant to be empty, whatever follows it.
  std::erase_if(warnings, [&waiting_lines](const Fault& warning) {
    return warning.message == &message::empty_loop && waiting_lines.contains(warning.place.line);
  });
}

std::vector<Fault> in_source_order(std::vector<Fault> warnings) {
  // These say why a loop is idle.
  std::set<int> explained;
  for (const Fault& warning : warnings) {
    if (warning.message == &message::needs_volatile || warning.message == &message::empty_loop) {
      explained.insert(warning.place.line);
    }
  }
  std::ranges::stable_sort(warnings, {},
                           [](const Fault& warning) { return position_of(warning.place); });
  std::vector<Fault> kept;
  std::set<std::pair<int, std::string>> said;
  for (Fault& warning : warnings) {
    const int line = warning.place.line;
    const bool is_explained = warning.message == &message::idle_loop && explained.contains(line);
    if (!warning.place.is_hidden() && !is_explained &&
        said.emplace(line, warning.words(Language::english)).second) {
      kept.push_back(std::move(warning));
    }
  }
  return kept;
}

} // namespace subpixel::script
