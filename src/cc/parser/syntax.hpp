// A program as it is written. No name has been looked up yet.
#pragma once

#include <deque>
#include <vector>

#include "cc/arithmetic.hpp"
#include "cc/lexer/token.hpp"

namespace subpixel::cc::syntax {

struct Expression;
struct Statement;
struct TypeName;

// A list in braces, or a value. Each item of a list may follow designators.
struct Initializer {
  struct Designator {
    Token member;                      // .member
    const Expression* index = nullptr; // [index]
  };

  SourceLocation location;
  std::vector<Designator> designators;
  const Expression* value = nullptr;
  std::vector<const Initializer*> items;
};

enum class Storage : uint8_t { none, is_static, is_extern, is_typedef };

// Also a parameter, a member, or an enumerator. The name may be empty.
struct Declaration {
  Token name;
  const TypeName* type = nullptr;
  Storage storage = Storage::none;
  const Initializer* initializer = nullptr;
  const Statement* body = nullptr;
};

struct TypeName {
  enum class Kind : uint8_t {
    void_type,
    number,
    typedef_name,
    record,
    enumeration,
    pointer,
    array,
    function
  };

  Kind kind = Kind::number;
  Token name; // the alias or the tag. Its place is always set
  Scalar scalar = Scalar::i32;
  bool is_const = false;
  bool is_volatile = false;
  bool is_union = false;
  bool is_variadic = false;
  // Braces follow the tag, or the brackets of a function are not empty.
  bool has_list = false;
  // What is pointed to, held or returned.
  const TypeName* inner = nullptr;
  const Expression* length = nullptr;
  std::vector<Declaration> list;
};

struct Expression {
  enum class Kind : uint8_t {
    name,
    literal,
    strings, // the operands are literals, to be joined
    prefix,
    postfix,
    binary,
    assignment,
    conditional,
    index,
    member,
    arrow,
    call,
    cast,
    size_of,
    compound_literal,
  };

  Kind kind = Kind::literal;
  Token token; // the name, the literal, the operator or the member
  std::vector<const Expression*> operands;
  const TypeName* type = nullptr;
  const Initializer* initializer = nullptr;
  int height = 1;
  // Set once the ) has been read, when others may already point to it.
  mutable bool is_parenthesized = false;
};

struct Statement {
  enum class Kind : uint8_t {
    block,
    declarations,
    assertion,
    expression,
    if_statement,
    while_or_for,
    do_while,
    switch_statement,
    case_label,
    jump, // break, continue or return
  };

  Kind kind = Kind::block;
  Token token;        // the first
  SourceLocation end; // of a block, its }
  const Expression* value = nullptr;
  const Expression* step = nullptr;
  // A block's statements; then and else; a loop's body and then its start.
  std::vector<const Statement*> parts;
  std::vector<Declaration> declarations;
};

// Owns the nodes, which point to one another.
struct Tree {
  std::deque<Expression> expressions;
  std::deque<Statement> statements;
  std::deque<TypeName> types;
  std::deque<Initializer> initializers;
};

} // namespace subpixel::cc::syntax
