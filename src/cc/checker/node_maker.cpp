#include "cc/checker/node_maker.hpp"

namespace subpixel::cc {

Expression* NodeMaker::make(Expression::Kind kind, const Type* type, SourceLocation location,
                            std::vector<Expression*> operands) {
  Expression& node = program_.expressions.emplace_back();
  node.kind = kind;
  node.type = type;
  node.location = location;
  node.operands = std::move(operands);
  return &node;
}

Expression* NodeMaker::make_constant(Scalar type, Word value, SourceLocation location) {
  Expression* node = make(Expression::Kind::constant, types_.number(type), location);
  node->value = value;
  return node;
}

Expression* NodeMaker::make_assignment(Expression* target, Expression* value) {
  return make(Expression::Kind::assignment, target->type, value->location,
              {target, target->type->is_scalar() ? converted(value, target->type) : value});
}

Expression* NodeMaker::make_comma(Expression* first, Expression* second) {
  return make(Expression::Kind::comma, second->type, second->location, {first, second});
}

Expression* NodeMaker::converted(Expression* node, const Type* type) {
  if (node->is(Expression::Kind::constant) && type->is_scalar()) {
    if (node->type == type) {
      return node;
    }
    const Outcome outcome = convert(node->value, node->type->scalar, type->scalar);
    if (outcome.undefined == Undefined::no) {
      Expression* folded = make(Expression::Kind::constant, type, node->location);
      folded->value = outcome.value;
      return folded;
    }
  }
  Expression* result = make(Expression::Kind::conversion, type, node->location, {node});
  result->name = node->name;
  return result;
}

Statement* NodeMaker::new_statement(Statement::Kind kind, SourceLocation location) {
  return &program_.statements.emplace_back(Statement{kind, location});
}

// The debugger does not stop at it.
Statement* NodeMaker::expression_statement(const Expression* value) {
  Statement* statement = new_statement(Statement::Kind::expression, {});
  statement->value = value;
  return statement;
}

} // namespace subpixel::cc
