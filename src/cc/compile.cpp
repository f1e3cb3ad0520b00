#include "cc/compile.hpp"

#include <algorithm>
#include <list>

#include "base/sorting.hpp"
#include "cc/bytecode/fast_ops.hpp"
#include "cc/bytecode/generator.hpp"
#include "cc/causes/causes.hpp"
#include "cc/diagnostics/order.hpp"
#include "cc/diagnostics/warnings.hpp"
#include "cc/linker/messages.hpp"
#include "cc/sources/selection.hpp"
#include "runtime/builtins.hpp"

namespace subpixel::cc {
namespace {

// What the last compilation has left for this one.
struct Cache {
  SourceFiles sources;
  std::map<int, std::shared_ptr<const Unit>> units;
};

std::optional<Diagnostic> limit_passed(const Project& project) {
  size_t bytes = 0;
  for (const auto& [path, text] : project) {
    bytes += text->size();
  }
  if (project.size() > limits::files) {
    return Diagnostic{{1, 1}, &message::too_many_files, {std::to_string(limits::files)}};
  }
  if (bytes > limits::source_bytes) {
    return Diagnostic{{1, 1}, &message::source_too_long, {std::to_string(limits::source_bytes)}};
  }
  return std::nullopt;
}

class Compilation {
public:
  Compilation(Cache& cache, const Options& options)
      : cache_(cache), sources_(cache.sources), options_(options) {}

  // The stages that a program needs. Returns null if there is an error.
  std::shared_ptr<Program> translate() {
    result_.files = sources_.paths();
    std::vector<ForeignFile> foreign = foreign_files(sources_, result_.notes);
    read_units();
    select_units(units_, sources_, result_.notes);
    collect_diagnostics();

    auto program = std::make_shared<Program>(Program{std::make_unique<CheckedProgram>()});
    program->files = result_.files;
    program->is_multiboot = options_.is_multiboot;
    if (!errors_.any()) {
      check_and_link(*program->checked, std::move(foreign));
    }
    if (!errors_.any()) {
      Generator(*program, errors_).generate();
    }
    return errors_.any() ? nullptr : program;
  }

  // With all that the editor and the checked machine want besides.
  Compiled run() {
    std::shared_ptr<Program> program = translate();
    result_.definitions = definitions_of(units_);
    if (const std::optional<Diagnostic>& error = errors_.get()) {
      result_.error = explained(*error);
    } else {
      finish(*program);
      result_.program = std::move(program);
    }
    return std::move(result_);
  }

  Compiled run_plainly() {
    result_.program = translate();
    result_.error = errors_.get();
    return std::move(result_);
  }

private:
  void read_units() {
    const Harness& harness = options_.harness;
    const Parser* outer = &Library::standard().unit->parser;
    if (!harness.caller.empty()) {
      outer = &harness_library_.emplace(harness.library, outer).unit->parser;
    }
    TokenBudget budget;
    for (int file = 0; file < sources_.count(); file++) {
      if (!is_c_file(sources_.path(file))) {
        continue;
      }
      if (harness_library_) {
        units_.push_back(
            read_unit(sources_, file, outer, budget, units_.empty() ? harness : Harness{}));
        continue;
      }
      std::shared_ptr<const Unit>& unit = cache_.units[file];
      if (unit && is_current(*unit, sources_) && unit->tokens_spent <= budget.left) {
        budget.left -= unit->tokens_spent;
      } else {
        unit.reset();
        unit = read_unit(sources_, file, outer, budget);
      }
      units_.push_back(unit);
    }
  }

  // A file that could not be preprocessed comes first: another may be a part that it includes.
  void collect_diagnostics() {
    Units in_order = units_;
    sort_by(in_order, [](const auto& unit) { return unit->is_preprocessed ? 1 : 0; });
    in_order.insert(in_order.begin(), Library::standard().unit);
    for (const auto& unit : in_order) {
      if (const std::optional<Diagnostic>& error = unit->diagnostics.get();
          error && !errors_.any()) {
        errors_.report(error->location, *error->message, error->details);
        unit_at_hand_ = unit.get();
      }
      for (const Diagnostic& warning : unit->diagnostics.warnings) {
        errors_.warn(warning.location, *warning.message, warning.details);
      }
    }
  }

  void check_and_link(CheckedProgram& program, std::vector<ForeignFile> foreign) {
    CheckerContext context{program, errors_, sources_.paths()};
    if (harness_library_) {
      context.library_indexes.push_back(&harness_library_->index);
      context.may_repeat_records = true;
    }
    context.library_indexes.push_back(&Library::standard().index);
    for (const auto& unit : units_) {
      for (const syntax::Statement* item : unit->items) {
        if (!item->declarations.empty() && item->declarations.back().body != nullptr &&
            !item->declarations.back().name.location.is_hidden()) {
          context.own_functions.insert(item->declarations.back().name.text);
        }
      }
    }

    // The library may have a function of the same name, which is no answer.
    if (harness_library_ && !context.own_functions.contains(options_.harness.function)) {
      errors_.report({}, message::no_c_file);
      return;
    }

    // Each stays, since the linker has it check a header's function once that is used.
    std::list<Checker> checkers;
    context.library = &checkers.emplace_back(context);
    for (const auto& unit : units_) {
      unit_at_hand_ = unit.get();
      Checker& checker = checkers.emplace_back(context, unit->file);
      checker.file(unit->items);
      checker.harness(unit->harness_items);
      if (errors_.any()) {
        return;
      }
    }
    unit_at_hand_ = nullptr;
    const SourceLocation start{1, 1, 0, units_.empty() ? 0 : units_.front()->file};
    if (units_.empty() && foreign.empty()) {
      errors_.report(start, message::no_c_file);
    }
    add_unread_files(units_, sources_, foreign);
    Linker(context, std::move(foreign), sources_.makefile().has_word("-fcommon"))
        .link(harness_library_ ? "__try" : "main", start);
  }

  // The linker's errors belong to no one unit.
  [[nodiscard]] const Unit* unit_with(int file) const {
    const auto found = std::ranges::find_if(
        units_, [file](const auto& unit) { return unit->files.contains(file); });
    return unit_at_hand_ != nullptr || found == units_.end() ? unit_at_hand_ : found->get();
  }

  Diagnostic explained(const Diagnostic& error) {
    if (!error.location.is_hidden()) {
      const Unit* unit = unit_with(error.location.file);
      return unit != nullptr ? likely_cause(error, sources_, *unit) : error;
    }
    if (harness_library_ && !units_.empty()) {
      return wrong_signature(error, sources_.lexed(units_.front()->file)->tokens, options_.harness);
    }
    for (const auto& unit : units_) {
      if (!unit->gba_include.is_hidden() &&
          (unit_at_hand_ == nullptr || unit_at_hand_ == unit.get())) {
        return {unit->gba_include, &message::breaks_header, {error.details[0]}};
      }
    }
    return {{1, 1, 0, unit_at_hand_ != nullptr ? unit_at_hand_->file : 0},
            error.message,
            error.details};
  }

  void finish(Program& program) {
    for (CompiledFunction& routine : program.routines) {
      const Function* function = routine.function;
      if (function != nullptr && function->body == nullptr) {
        routine.builtin = builtin_named(function->name);
      }
    }
    estimate_costs(program, options_.cycle_costs, options_.iwram_costs);
    choose_fast_ops(program);
    std::vector<Diagnostic> warnings = std::move(errors_.warnings);
    std::ranges::copy(program.warnings, std::back_inserter(warnings));
    warn_of_idle_loops(*program.checked, warnings);
    warn_of_unsequenced(*program.checked, warnings);
    result_.warnings = in_source_order(std::move(warnings));
  }

  Cache& cache_;
  SourceFiles& sources_;
  const Options& options_;
  std::optional<Library> harness_library_;
  Units units_;
  const Unit* unit_at_hand_ = nullptr;
  Diagnostics errors_;
  Compiled result_;
};

Compiled compile_by(Compiled (Compilation::*run)(), const Project& project,
                    const Options& options) {
  if (project.empty()) {
    return {.error = Diagnostic{{1, 1}, &message::no_c_file}, .files = {"main.c"}};
  }
  if (std::optional<Diagnostic> error = limit_passed(project)) {
    return {.error = std::move(error), .files = {project.begin()->first}};
  }
  static Cache cache;
  if (!cache.sources.update(project)) {
    cache.units.clear();
  }
  return (Compilation(cache, options).*run)();
}

} // namespace

Compiled compile(const Project& project, const Options& options) {
  return compile_by(&Compilation::run, project, options);
}

Compiled compile_for_rom(const Project& project, const Options& options) {
  return compile_by(&Compilation::run_plainly, project, options);
}

} // namespace subpixel::cc
