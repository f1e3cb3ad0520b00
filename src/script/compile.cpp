#include "script/compile.hpp"

#include <algorithm>

#include "script/advice/causes.hpp"
#include "script/advice/order.hpp"
#include "script/advice/warnings.hpp"
#include "script/bytecode/generator.hpp"
#include "script/bytecode/shortcuts.hpp"
#include "script/checker/checker.hpp"
#include "script/lexer/lexer.hpp"
#include "script/lexer/messages.hpp"
#include "script/machine/natives.hpp"
#include "script/parser/parser.hpp"
#include "script/preprocessor/preprocessor.hpp"

namespace subpixel::script {
namespace {

constexpr std::string_view library_text =
#include "embedded/library.c.inc"
    ;

bool is_true(Tokens condition, FirstFault& faults) {
  const Place directive = condition.back().place;
  FirstFault own;
  Parser parser(own);
  const syntax::Expression* test = parser.lone_expression(std::move(condition));
  CheckedProgram scratch;
  const bool holds = !own.any() && Checker(scratch, own).constant(*test)->value != 0;
  if (const std::optional<Fault>& fault = own.get()) {
    faults.report(directive, *fault->message, fault->details);
  }
  return holds;
}

Tokens hidden_tokens(const std::string& text, FirstFault& faults) {
  Tokens tokens = tokens_of(text, faults);
  for (Token& token : tokens) {
    token.place = {};
  }
  tokens.emplace_back();
  return tokens;
}

// It is the same for every program, and so is parsed once.
struct Library {
  FirstFault faults;
  Parser parser{faults};
  Checker::Items items =
      parser.file(hidden_tokens(native_prototypes() + std::string(library_text), faults));
};

// Returns the warnings that the syntax gives.
std::vector<Fault> check(const Tokens& written, const Harness& harness, CheckedProgram& program,
                         FirstFault& faults) {
  Tokens tokens = preprocess(written, is_true, faults);
  tokens.push_back({.place = written.empty() ? Place{1, 1} : written.back().place});

  static const Library library;
  Parser parser(faults, library.parser);
  Checker checker(program, faults);
  Checker::Items provided = library.items;
  std::ranges::copy(parser.file(hidden_tokens(harness.before, faults)),
                    std::back_inserter(provided));
  const Checker::Items files[] = {provided, parser.file(std::move(tokens)),
                                  parser.file(hidden_tokens(harness.after, faults))};
  for (const Checker::Items& file : files) {
    if (!faults.any()) {
      checker.file(file);
    }
  }
  if (!faults.any()) {
    checker.finish(harness.after.empty() ? "main" : "__try");
  }
  return faults.any() ? std::vector<Fault>{} : likely_slips(parser.tree(), written);
}

} // namespace

Compiled compile(std::string_view source, const Prices& prices, const Harness& harness) {
  if (source.size() > limits::source_bytes) {
    return {.fault =
                Fault{{1, 1}, &message::source_too_long, {std::to_string(limits::source_bytes)}}};
  }
  FirstFault faults;
  auto program = std::make_shared<Program>(Program{std::make_unique<CheckedProgram>()});
  const Tokens written = tokens_of(source, faults);
  std::vector<Fault> warnings = check(written, harness, *program->checked, faults);
  if (!faults.any()) {
    Generator(*program, faults).generate();
  }
  if (const std::optional<Fault>& fault = faults.get()) {
    const bool is_in_harness = fault->place.is_hidden() && !harness.function.empty();
    return {.fault = is_in_harness ? wrong_signature(*fault, written, harness)
                                   : likely_cause(*fault, written)};
  }

  for (Routine& routine : program->routines) {
    const Function* function = routine.function;
    if (function != nullptr && function->body == nullptr && function->place.is_hidden()) {
      routine.native = native_named(function->name);
    }
  }
  estimate_costs(*program, prices);
  choose_shortcuts(*program);
  warn_of_idle_loops(*program->checked, warnings);
  warn_of_open_order(*program->checked, warnings);
  return {.program = std::move(program), .warnings = in_source_order(std::move(warnings))};
}

} // namespace subpixel::script
