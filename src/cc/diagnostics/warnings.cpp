#include "cc/diagnostics/warnings.hpp"

#include <algorithm>
#include <set>

#include "base/sorting.hpp"
#include "cc/diagnostics/messages.hpp"

namespace subpixel::cc {
namespace {

using FileAndLine = std::pair<int, int>;

FileAndLine line_of(SourceLocation location) {
  return {location.file, location.line};
}

bool cannot_change(const Expression* test) {
  const bool may_change =
      test->is(Expression::Kind::call) || test->is(Expression::Kind::assignment) ||
      test->is(Expression::Kind::update) || test->is(Expression::Kind::statements) ||
      test->is(Expression::Kind::compound_literal) || test->type->is_volatile;
  return !may_change && std::ranges::all_of(test->operands, cannot_change);
}

bool has_barrier(const Statement* statement) {
  return statement->is_barrier || std::ranges::any_of(statement->parts, has_barrier);
}

bool reads_volatile(const Expression* test) {
  return test->type->is_volatile || std::ranges::any_of(test->operands, reads_volatile);
}

} // namespace

void warn_of_idle_loops(const CheckedProgram& program, std::vector<Diagnostic>& warnings) {
  std::set<FileAndLine> waiting_lines;
  for (const Statement& loop : program.statements) {
    const bool is_loop =
        loop.kind == Statement::Kind::while_or_for || loop.kind == Statement::Kind::do_while;
    if (!is_loop || loop.step != nullptr || !loop.parts[0]->does_nothing()) {
      continue;
    }
    if (reads_volatile(loop.value) || has_barrier(&loop)) {
      waiting_lines.insert(line_of(loop.location));
    } else if (!loop.value->is(Expression::Kind::constant) && cannot_change(loop.value)) {
      warnings.push_back({loop.location, &message::idle_loop});
    }
  }
  // A loop that waits for the hardware is meant to be empty, whatever follows it.
  std::erase_if(warnings, [&waiting_lines](const Diagnostic& warning) {
    return warning.message == &message::empty_loop &&
           waiting_lines.contains(line_of(warning.location));
  });
}

std::vector<Diagnostic> in_source_order(std::vector<Diagnostic> warnings) {
  // These say why a loop is idle.
  std::set<FileAndLine> explained;
  for (const Diagnostic& warning : warnings) {
    if (warning.message == &message::needs_volatile || warning.message == &message::empty_loop) {
      explained.insert(line_of(warning.location));
    }
  }
  sort_by(warnings, [](const Diagnostic& warning) {
    // No file has 2^24 lines or columns.
    const SourceLocation place = warning.location;
    return int64_t{place.file} << 48 | int64_t{place.line} << 24 | place.column;
  });
  std::vector<Diagnostic> kept;
  std::set<std::pair<FileAndLine, std::string>> said;
  for (Diagnostic& warning : warnings) {
    const FileAndLine line = line_of(warning.location);
    const bool is_explained = warning.message == &message::idle_loop && explained.contains(line);
    if (!warning.location.is_hidden() && !is_explained && kept.size() < limits::warnings &&
        said.emplace(line, warning.text()).second) {
      kept.push_back(std::move(warning));
    }
  }
  return kept;
}

} // namespace subpixel::cc
