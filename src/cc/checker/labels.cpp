// switch, goto and their labels, and the declarations that they jump past.
#include <ranges>

#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"

namespace subpixel::cc {
namespace {

// A label's address only has to tell it from the others of its function.
constexpr Word first_label_address = 0x09000000;

void widen(Extent& extent, Extent more) {
  extent = {std::min(extent.from, more.from), std::max(extent.to, more.to)};
}

void note_jumps(OpenFunction& open, int local, Extent jumps) {
  if (local >= 0) {
    widen(open.locals[static_cast<size_t>(local)].jumps, jumps);
  }
}

Word sort_key(const Expression& value) {
  return is_signed(value.type->scalar) ? value.value ^ Word{1} << 63 : value.value;
}

Word last_key(const Statement& label) {
  return sort_key(label.step != nullptr ? *label.step : *label.value);
}

// The case that has one of this label's values already, or null.
const Statement* overlapping(const OpenFunction::Switch& owner, const Statement& label) {
  auto after = owner.cases.upper_bound(last_key(label));
  if (after == owner.cases.begin()) {
    return nullptr;
  }
  const Statement* before = (--after)->second;
  return last_key(*before) >= sort_key(*label.value) ? before : nullptr;
}

} // namespace

const Statement* Checker::switch_statement(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::switch_statement, parsed.token.location);
  Expression* selector = rvalue(*parsed.value);
  if (!selector->type->is_integer()) {
    selector =
        report_error(selector->location, message::bad_selector, {selector->type->spelling()});
  }
  result->value = promoted(selector);
  open_->switches.push_back({result, ++open_->position});
  result->parts = {statement(*parsed.parts[0])};
  open_->switches.pop_back();
  return result;
}

const Statement* Checker::case_label(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::case_label, parsed.token.location);
  if (open_->switches.size() == open_->enclosure.outer_switches) {
    report_error(result->location, message::outside_switch, {parsed.token.text});
    return result;
  }
  const Type* type = open_->switches.back().statement->value->type;
  result->value = parsed.value != nullptr ? converted(constant(*parsed.value), type) : nullptr;
  result->step = parsed.step != nullptr ? converted(constant(*parsed.step), type) : nullptr;
  if (result->value != nullptr && last_key(*result) < sort_key(*result->value)) {
    warn(result->location, message::empty_case_range);
    return result;
  }
  OpenFunction::Switch& owner = open_->switches.back();
  const Statement* earlier =
      result->value != nullptr ? overlapping(owner, *result) : owner.otherwise;
  if (earlier != nullptr) {
    report_error(result->location, message::repeated_label,
                 {std::to_string(earlier->location.line)});
  }
  (result->value != nullptr ? owner.cases[sort_key(*result->value)] : owner.otherwise) = result;
  owner.statement->labels.push_back(result);
  note_jumps(*open_, open_->innermost_local, {owner.position, owner.position});
  return result;
}

Label& Checker::new_label(const std::string& name) {
  return open_->all_labels.emplace_back(Label{name, new_statement(Statement::Kind::label, {})});
}

Label& Checker::label_named(const Token& name) {
  for (const Scope& scope : std::views::reverse(scopes_)) {
    const auto found = scope.labels.find(name.text);
    if (found != scope.labels.end() && scope.owner == open_) {
      return *found->second;
    }
  }
  Label*& label = open_->labels[name.text];
  label = label != nullptr ? label : &new_label(name.text);
  return *label;
}

const Statement* Checker::label(const syntax::Statement& parsed) {
  Label& label = label_named(parsed.token);
  if (label.statement->position != 0) {
    report_repeated(parsed.token, label.statement->location);
  }
  label.statement->location = parsed.token.location;
  label.statement->position = ++open_->position;
  label.innermost_local = open_->innermost_local;
  open_->enclosure.labels.push_back(&label);
  return label.statement;
}

const Statement* Checker::goto_statement(const syntax::Statement& parsed) {
  Statement* result = new_statement(Statement::Kind::goto_statement, parsed.token.location);
  if (parsed.value != nullptr) {
    open_->function->has_computed_goto = true;
    result->value = as_if_assigned(rvalue(*parsed.value), types_.pointer_to(types_.void_type()));
    return result;
  }
  Label& label = label_named(parsed.token);
  label.first_use = label.first_use.value_or(result->location);
  const int position = ++open_->position;
  widen(label.jumps, {position, position});
  result->target = label.statement;
  return result;
}

Expression* Checker::label_address(const Token& name) {
  if (open_ == nullptr) {
    return report_error(name.location, message::no_label, {name.text});
  }
  Label& label = label_named(name);
  label.first_use = label.first_use.value_or(name.location);
  label.jumps = {0, INT32_MAX};
  std::vector<const Statement*>& labels = open_->function->labels;
  if (label.statement->value == nullptr) {
    label.statement->value =
        make_constant(Scalar::u32, first_label_address + Word{2} * labels.size(), {});
    labels.push_back(label.statement);
  }
  return converted(make_constant(Scalar::u32, label.statement->value->value, name.location),
                   types_.pointer_to(types_.void_type()));
}

// A jump into a variable's scope is also one into the scope of each that was declared before it.
void Checker::finish_jumps() {
  for (const Label& label : open_->all_labels) {
    const bool is_in_reach = label.jumps.from == 0 || (label.reach.contains(label.jumps.from) &&
                                                       label.reach.contains(label.jumps.to));
    if (label.first_use && (label.statement->position == 0 || !is_in_reach)) {
      report_error(*label.first_use, message::no_label, {label.name});
    }
    note_jumps(*open_, label.innermost_local, label.jumps);
  }
  for (const auto& [variable, outer, jumps] : std::views::reverse(open_->locals)) {
    note_jumps(*open_, outer, jumps);
    if (jumps.from >= variable->scope.from && jumps.to <= variable->scope.to) {
      continue;
    }
    // Where a computed goto comes from is not known, and GCC trusts it.
    if (variable->cleanup != nullptr && variable->name.empty() && jumps.from > 0) {
      report_error(variable->location, message::jump_past_declaration);
    }
    variable->is_skipped = variable->may_be_unset = true;
    open_->function->hoisted.push_back(variable);
  }
}

} // namespace subpixel::cc
