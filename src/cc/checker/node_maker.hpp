// Makes nodes of the typed tree. It checks nothing.
#pragma once

#include "cc/checker/typed_tree.hpp"

namespace subpixel::cc {

class NodeMaker {
protected:
  explicit NodeMaker(CheckedProgram& program) : program_(program), types_(program.types) {}

  Expression* make(Expression::Kind kind, const Type* type, SourceLocation location,
                   std::vector<Expression*> operands = {});
  Expression* make_constant(Scalar type, Word value, SourceLocation location);
  Expression* make_assignment(Expression* target, Expression* value);
  Expression* make_comma(Expression* first, Expression* second);
  // The result is never a place, even where the type is the same.
  Expression* converted(Expression* node, const Type* type);
  Statement* new_statement(Statement::Kind kind, SourceLocation location);
  Statement* expression_statement(const Expression* value);

  CheckedProgram& program_;
  Types& types_;
};

} // namespace subpixel::cc
