// A program as it is written. No name has been looked up yet.
#pragma once

#include <list>
#include <vector>

#include "cc/arithmetic.hpp"
#include "cc/lexer/token.hpp"

namespace subpixel::cc::syntax {

struct Expression;
struct Statement;
struct TypeName;

// A list in braces, a value, or a run of numbers. Each item of a list may follow designators.
struct Initializer {
  struct Designator {
    Token member;                      // .member
    const Expression* index = nullptr; // [index]
    const Expression* last = nullptr;  // [index ... last]
  };

  SourceLocation location;
  std::vector<Designator> designators;
  const Expression* value = nullptr;
  const NumberRun* run = nullptr;
  std::vector<const Initializer*> items;
};

// Those that change what a program does. _Alignas is `aligned`, and asm("name") is `asm`.
struct Attribute {
  Token name; // without the underscores of __name__
  const Expression* argument = nullptr;
};

using Attributes = std::vector<Attribute>;

enum class Storage : uint8_t { none, is_static, is_extern, is_typedef };

// Also a parameter, a member, or an enumerator. The name may be empty.
struct Declaration {
  Token name;
  const TypeName* type = nullptr;
  Storage storage = Storage::none;
  bool is_inline = false;
  Attributes attributes;
  const Initializer* initializer = nullptr;
  const Expression* bit_width = nullptr;
  // A function's. Among members, an assertion has this alone.
  const Statement* body = nullptr;
  // Of a parameter's type, for the editor.
  std::string spelling;
};

struct TypeName {
  enum class Kind : uint8_t {
    void_type,
    number,
    typedef_name,
    record,
    enumeration,
    type_of,  // of `inner` or of `operand`
    inferred, // __auto_type
    pointer,
    array,
    function
  };

  Kind kind = Kind::number;
  Token name; // the alias or the tag. Its place is always set
  Scalar scalar = Scalar::i32;
  bool is_long = false;
  bool is_plain_char = false;
  bool is_const = false;
  bool is_volatile = false;
  bool is_union = false;
  bool is_variadic = false;
  // Braces follow the tag, or the brackets of a function have types in them.
  bool has_list = false;
  uint8_t packing = 0;
  // What is pointed to, held or returned.
  const TypeName* inner = nullptr;
  // An array's length.
  const Expression* operand = nullptr;
  std::vector<Declaration> list;
  // Of a struct, a union or an enum itself.
  Attributes attributes;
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
    conditional, // a ?: b has two operands
    index,
    member,
    arrow,
    call,
    cast,
    size_of,
    align_of,
    compound_literal,
    statements,    // ({ … })
    generic,       // each operand but the first has one of `types`, which is null for default
    label_address, // &&label
    next_argument, // va_arg
    same_types,    // __builtin_types_compatible_p
  };

  Kind kind = Kind::literal;
  Token token; // the name, the literal, the operator or the member
  std::vector<const Expression*> operands;
  const TypeName* type = nullptr;
  const Initializer* initializer = nullptr;
  int height = 1;
  // Set once the ) has been read, when others may already point to it.
  mutable bool is_parenthesized = false;
  const Statement* body = nullptr;
  std::vector<const TypeName*> types;
};

struct Assembly {
  struct Operand {
    std::string name;
    const Expression* constraint = nullptr;
    const Expression* value = nullptr;
    bool is_output = false;
  };

  const Expression* text = nullptr;
  std::vector<Operand> operands;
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
    label,
    local_labels, // __label__
    goto_statement,
    jump, // break, continue or return
    assembly,
  };

  Kind kind = Kind::block;
  Token token;        // the first. Of a goto, the label
  SourceLocation end; // of a block, its }
  const Expression* value = nullptr;
  // Also the end of a case's range, and an assertion's text.
  const Expression* step = nullptr;
  // A block's statements; then and else; a loop's body and then its start.
  std::vector<const Statement*> parts;
  std::vector<Declaration> declarations;
  const Assembly* assembly = nullptr;
};

// What a file has at its top level.
using Items = std::vector<const Statement*>;

// Owns the nodes, which point to one another.
struct Tree {
  std::list<Expression> expressions;
  std::list<Statement> statements;
  std::list<TypeName> types;
  std::list<Initializer> initializers;
  std::list<Assembly> assemblies;
};

} // namespace subpixel::cc::syntax
