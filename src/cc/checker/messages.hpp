#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

// Names.
inline constexpr Text undeclared = tr("checker.undeclared", "name");
inline constexpr Text misspelled = tr("checker.misspelled", "name", "suggestion");
inline constexpr Text declared_later = tr("checker.declaredLater", "name", "line");
inline constexpr Text needs_header = tr("checker.needsHeader", "name", "header");
inline constexpr Text unsupported_function = tr("checker.unsupportedFunction", "name");
inline constexpr Text unsupported_library = tr("checker.unsupportedLibrary", "name");
inline constexpr Text declared_twice = tr("checker.declaredTwice", "name", "line");
inline constexpr Text repeated_member = tr("checker.repeatedMember", "name");
inline constexpr Text declared_differently =
    tr("checker.declaredDifferently", "name", "line", "type", "earlierType");
inline constexpr Text never_defined = tr("checker.neverDefined", "name");
inline constexpr Text no_main = tr("checker.noMain");

// Types and declarations.
inline constexpr Text has_no_size = tr("checker.hasNoSize", "type");
inline constexpr Text variable_length = tr("checker.variableLength");
inline constexpr Text bad_length = tr("checker.badLength", "length");
inline constexpr Text unsupported_flexible_array = tr("checker.unsupportedFlexibleArray");
inline constexpr Text too_much_memory = tr("checker.tooMuchMemory", "limit");
inline constexpr Text empty_record = tr("checker.emptyRecord");
inline constexpr Text wrong_tag = tr("checker.wrongTag", "tag", "keyword");
inline constexpr Text cannot_return = tr("checker.cannotReturn", "type");
inline constexpr Text unsupported_variadic = tr("checker.unsupportedVariadic");
inline constexpr Text cannot_initialize = tr("checker.cannotInitialize", "name");
inline constexpr Text not_constant = tr("checker.notConstant");
inline constexpr Text not_static = tr("checker.notStatic");
inline constexpr Text too_many_initializers = tr("checker.tooManyInitializers", "type");
inline constexpr Text needs_braces = tr("checker.needsBraces");
inline constexpr Text bad_designator = tr("checker.badDesignator", "type");
inline constexpr Text assertion_is_false = tr("checker.assertionIsFalse");

// Expressions.
inline constexpr Text bad_operands = tr("checker.badOperands", "operator", "left", "right");
inline constexpr Text needs_integers = tr("checker.needsIntegers", "operator", "left", "right");
inline constexpr Text needs_fmod = tr("checker.needsFmod", "operator", "left", "right");
inline constexpr Text not_a_power = tr("checker.notAPower", "operator", "left", "right");
inline constexpr Text bad_operand = tr("checker.badOperand", "operator", "type");
inline constexpr Text not_an_lvalue = tr("checker.notAnLvalue", "operator");
inline constexpr Text assigns_to_value = tr("checker.assignsToValue");
inline constexpr Text assigns_to_array = tr("checker.assignsToArray");
inline constexpr Text assigns_to_const = tr("checker.assignsToConst", "operator");
inline constexpr Text cannot_convert = tr("checker.cannotConvert", "type", "wanted");
inline constexpr Text needs_address = tr("checker.needsAddress", "type", "wanted");
inline constexpr Text needs_target = tr("checker.needsTarget", "type", "wanted");
inline constexpr Text needs_call = tr("checker.needsCall", "type", "wanted");
inline constexpr Text needs_cast = tr("checker.needsCast", "type", "wanted");
inline constexpr Text cannot_cast = tr("checker.cannotCast", "type", "wanted");
inline constexpr Text has_no_value = tr("checker.hasNoValue");
inline constexpr Text not_a_condition = tr("checker.notACondition", "type");
inline constexpr Text bad_index = tr("checker.badIndex", "type");
inline constexpr Text no_member = tr("checker.noMember", "type", "member");
inline constexpr Text needs_arrow = tr("checker.needsArrow", "member");
inline constexpr Text needs_dot = tr("checker.needsDot", "member");
inline constexpr Text not_a_function = tr("checker.notAFunction", "type");
inline constexpr Text argument_count = tr("checker.argumentCount", "function", "wanted", "given");
inline constexpr Text bad_extra_argument = tr("checker.badExtraArgument", "type");

// Statements.
inline constexpr Text outside_loop = tr("checker.outsideLoop", "keyword");
inline constexpr Text outside_switch = tr("checker.outsideSwitch", "keyword");
inline constexpr Text repeated_label = tr("checker.repeatedLabel", "line");
inline constexpr Text bad_selector = tr("checker.badSelector", "type");
inline constexpr Text return_needs_value = tr("checker.returnNeedsValue", "function", "type");
inline constexpr Text return_has_value = tr("checker.returnHasValue", "function");

} // namespace subpixel::cc::message
