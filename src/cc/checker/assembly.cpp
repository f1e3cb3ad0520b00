// Turns inline assembly into C, with a hidden variable for each register.
#include <utility>

#include "cc/checker/assembly_text.hpp"
#include "cc/checker/checker.hpp"
#include "cc/checker/messages.hpp"
#include "cc/lexer/characters.hpp"

namespace subpixel::cc {
namespace {

// A function's first arguments arrive in these, and the BIOS takes and gives its values there.
constexpr size_t argument_registers = 4;

} // namespace

class Checker::AssemblyLowering {
public:
  AssemblyLowering(Checker& checker, Statement& block)
      : checker_(checker), open_(*checker.open_), block_(block), location_(block.location),
        word_(checker.types_.number(Scalar::u32)) {}

  void lower(const syntax::Assembly& parsed, const std::vector<AssemblyStep>& steps) {
    for (const syntax::Assembly::Operand& operand : parsed.operands) {
      add_operand(operand);
    }
    if (checker_.errors_.any()) {
      return;
    }
    if (steps.empty()) {
      hand_back_inputs();
      return;
    }
    if (!std::exchange(open_.has_assembly, true)) {
      load_arguments();
    }
    copy_tied_variables(true);
    for (const AssemblyStep& step : steps) {
      carry_out(step);
    }
    copy_tied_variables(false);
    for (const Operand& operand : operands_) {
      // One that nothing names is in r0 in practice, since that is where GCC wants the result.
      if (operand.target != nullptr) {
        assign(operand.target, operand.is_set ? operand.place : machine_register(0));
      }
    }
  }

  Expression* machine_register(size_t index) {
    Variable*& variable = open_.registers[index];
    variable = variable != nullptr ? variable : &checker_.new_temporary(word_, location_);
    return checker_.variable_node(*variable, location_);
  }

  void assign(Expression* target, Expression* value) {
    Statement* statement = checker_.expression_statement(checker_.make_assignment(target, value));
    statement->location = location_;
    block_.parts.push_back(statement);
  }

  void return_r0() {
    const Type* type = open_.function->type->inner;
    Statement* result = checker_.new_statement(Statement::Kind::return_statement, location_);
    result->value = type->is_scalar() ? checker_.converted(machine_register(0), type) : nullptr;
    block_.parts.push_back(result);
  }

private:
  struct Operand {
    // Where the assembly has it, or a constant.
    Expression* place = nullptr;
    // Where an output goes afterward.
    Expression* target = nullptr;
    bool is_set = false;
  };

  void add_operand(const syntax::Assembly::Operand& parsed) {
    const std::string constraint = checker_.text_of(parsed.constraint, location_);
    Expression* written = checker_.expression(*parsed.value);
    const auto tied =
        static_cast<size_t>(std::ranges::find(open_.tied, written->variable) - open_.tied.begin());
    if (written->variable != nullptr && tied < open_.tied.size()) {
      operands_.push_back({machine_register(tied)});
      return;
    }
    Expression* value = checker_.decayed(written);
    const bool is_read = !parsed.is_output || constraint.starts_with('+');
    const size_t shared =
        constraint.size() == 1 ? static_cast<size_t>(constraint[0] - '0') : SIZE_MAX;
    Operand operand{value, parsed.is_output ? written : nullptr, is_read};
    if (!value->type->is_scalar() || is_floating_type(value->type->scalar) ||
        (parsed.is_output && !is_lvalue(written))) {
      // Such as an array that a barrier names.
      operand = {checker_.make_constant(Scalar::u32, 0, location_)};
    } else if (shared < operands_.size() && is_lvalue(operands_[shared].place)) {
      operand.place = operands_[shared].place;
      operands_[shared].is_set = true;
    } else if (!value->is(Expression::Kind::constant) ||
               constraint.find_first_of("rl") != std::string::npos) {
      operand.place = checker_.variable_node(checker_.new_temporary(word_, location_), location_);
    }
    if (is_read && is_lvalue(operand.place)) {
      assign(operand.place, value);
    }
    operands_.push_back(operand);
  }

  // With no instruction, an output is what the input that shares its register was.
  void hand_back_inputs() {
    for (const Operand& operand : operands_) {
      if (operand.target != nullptr && operand.is_set) {
        assign(operand.target, operand.place);
      }
    }
  }

  // As in `int Div(int a, int b) { asm("swi 6"); }`, which counts on their staying where they came.
  void load_arguments() {
    const std::vector<Variable*>& parameters = open_.function->parameters;
    for (size_t index = 0; index < std::min(argument_registers, parameters.size()); index++) {
      if (are_passed_alike(*parameters[index]->type, *word_)) {
        assign(machine_register(index), checker_.variable_node(*parameters[index], location_));
      }
    }
  }

  void copy_tied_variables(bool is_inward) {
    for (size_t index = 0; index < open_.tied.size(); index++) {
      Variable* variable = open_.tied[index];
      if (variable == nullptr || variable->scope.to != INT32_MAX) {
        continue;
      }
      Expression* named = checker_.variable_node(*variable, location_);
      if (is_inward) {
        assign(machine_register(index), named);
      } else {
        assign(named, machine_register(index));
      }
    }
  }

  Expression* number(Word value) {
    return checker_.make_constant(Scalar::u32, value, location_);
  }

  Expression* read(AssemblyValue value) {
    if (value.kind == AssemblyValue::Kind::machine_register) {
      return machine_register(value.number);
    }
    const bool is_operand = value.kind == AssemblyValue::Kind::operand;
    Expression* plain = is_operand ? operands_[value.number].place : number(value.number);
    return checker_.operate(Operator::shift_left, checker_.converted(plain, word_),
                            number(value.shift), location_);
  }

  void write(AssemblyValue target, Expression* value) {
    if (target.kind == AssemblyValue::Kind::machine_register) {
      assign(machine_register(target.number), value);
    } else if (Operand& operand = operands_[target.number]; is_lvalue(operand.place)) {
      assign(operand.place, value);
      operand.is_set = true;
    }
  }

  void carry_out(const AssemblyStep& step) {
    const std::vector<AssemblyValue>& values = step.values;
    switch (step.kind) {
    case AssemblyStep::Kind::bios_call:
      call_bios(read(values[0]));
      break;
    case AssemblyStep::Kind::move:
      write(values[0], read(values[1]));
      break;
    case AssemblyStep::Kind::compute:
      write(values[0], checker_.operate(step.operation, read(values[values.size() - 2]),
                                        read(values.back()), location_));
      break;
    case AssemblyStep::Kind::return_to_caller:
      return_r0();
      break;
    }
  }

  // Thumb code has the call's number as it is, and ARM code has it 16 bits up.
  void call_bios(Expression* comment) {
    if (!comment->is(Expression::Kind::constant)) {
      checker_.report_error(location_, message::not_constant);
      return;
    }
    const Word call = comment->value > 0xFF ? comment->value >> 16 & 0xFF : comment->value;
    std::vector<Expression*> arguments{number(call)};
    for (size_t index = 0; index < argument_registers; index++) {
      arguments.push_back(machine_register(index));
    }
    Statement* statement =
        checker_.expression_statement(checker_.call_library("__swi", location_, arguments));
    statement->location = location_;
    block_.parts.push_back(statement);
    for (size_t index = 0; index < argument_registers; index++) {
      assign(machine_register(index),
             checker_.call_library("__swi_register", location_, {number(index)}));
    }
  }

  Checker& checker_;
  OpenFunction& open_;
  Statement& block_;
  SourceLocation location_;
  const Type* word_;
  std::vector<Operand> operands_;
};

const Statement* Checker::assembly(const syntax::Statement& parsed) {
  const SourceLocation location = parsed.token.location;
  Statement* block = new_statement(Statement::Kind::block, location);
  block->is_barrier = true;
  std::vector<std::string> names;
  names.reserve(parsed.assembly->operands.size());
  for (const syntax::Assembly::Operand& operand : parsed.assembly->operands) {
    names.push_back(operand.name);
  }
  AssemblyText text = read_assembly(text_of(parsed.assembly->text, location), names);
  // Such as the `mov r11, r11` that is a breakpoint to some emulators.
  std::erase_if(text.steps, [](const AssemblyStep& step) {
    return step.kind == AssemblyStep::Kind::move && step.values[0] == step.values[1];
  });
  if (!text.unsupported.empty()) {
    report_error(location, message::unsupported_assembly, {valid_utf8(excerpt(text.unsupported))});
  } else if (open_ != nullptr) {
    AssemblyLowering(*this, *block).lower(*parsed.assembly, text.steps);
  } else if (!text.steps.empty()) {
    report_error(location, message::assembly_outside_function);
  }
  return block;
}

void Checker::finish_assembly(Statement& body) {
  if (!open_->has_assembly) {
    return;
  }
  Statement* start = new_statement(Statement::Kind::block, {});
  AssemblyLowering lowering(*this, *start);
  for (size_t index = 0; index < open_->registers.size(); index++) {
    if (index == 0 || open_->registers[index] != nullptr) {
      lowering.assign(lowering.machine_register(index), make_constant(Scalar::u32, 0, {}));
    }
  }
  body.parts.insert(body.parts.begin(), start);
  if (open_->function->type->inner->is_scalar()) {
    Statement* end = new_statement(Statement::Kind::block, body.end);
    AssemblyLowering(*this, *end).return_r0();
    body.parts.push_back(end);
  }
}

} // namespace subpixel::cc
