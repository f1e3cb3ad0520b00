// Gives each function and variable that the program reaches its entity, and has it made.
#pragma once

#include "cc/arm/generate.hpp"
#include "cc/arm/ir/ir.hpp"

namespace subpixel::cc::arm {

class Entities {
public:
  Entities(const Program& program, const CodeOptions& options, Module& given);

  // Starts from the entry function, or from every name that is exported.
  void lower_program();

  int of(const Function& function);
  int of(const Variable& named);
  // With its first values in it.
  const Entity& filled(const Variable& named);

  // Those that the function has to fill in as it begins.
  [[nodiscard]] std::vector<const Variable*> left_for(const Function& function) const;

  Module& module;

private:
  [[nodiscard]] std::string symbol_for(const std::string& name, bool is_exported) const;
  void export_as(std::string_view symbol, int entity);
  void start_from_functions();
  void start_from_variables();
  void define(const Function& function, Entity& entity);

  const Program& program_;
  const CodeOptions& options_;
  std::map<const void*, int> numbers_;
  std::map<const Variable*, const Global*> globals_;
  // Equal strings are kept once.
  std::map<std::string, const Variable*> strings_;
  std::vector<const Variable*> late_variables_;
  std::vector<const Function*> waiting_functions_;
  std::vector<const Variable*> waiting_variables_;
};

// first_values.cpp
void fill_in_first_values(const Variable& variable, Entity& entity, Entities& entities);

} // namespace subpixel::cc::arm
