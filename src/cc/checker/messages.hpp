#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

// Names.
inline constexpr Text undeclared = tr("checker.undeclared", "name");
inline constexpr Text misspelled = tr("checker.misspelled", "name", "suggestion");
inline constexpr Text declared_later = tr("checker.declaredLater", "name", "line");
inline constexpr Text needs_prototype = tr("checker.needsPrototype", "name");
inline constexpr Text implicit_declaration = tr("checker.implicitDeclaration", "name");
inline constexpr Text needs_header = tr("checker.needsHeader", "name", "header");
inline constexpr Text unsupported_function = tr("checker.unsupportedFunction", "name");
inline constexpr Text unsupported_library = tr("checker.unsupportedLibrary", "name");
inline constexpr Text name_of_absent_library = tr("checker.nameOfAbsentLibrary", "name", "library");
inline constexpr Text declared_twice = tr("checker.declaredTwice", "name", "line");
inline constexpr Text declared_twice_elsewhere =
    tr("checker.declaredTwiceElsewhere", "name", "place");
inline constexpr Text included_twice = tr("checker.includedTwice", "name");
inline constexpr Text declared_by_header = tr("checker.declaredByHeader", "name");
inline constexpr Text repeated_member = tr("checker.repeatedMember", "name");
inline constexpr Text declared_differently =
    tr("checker.declaredDifferently", "name", "line", "type", "earlierType");
inline constexpr Text declared_differently_elsewhere =
    tr("checker.declaredDifferentlyElsewhere", "name", "place", "type", "earlierType");

// Types and declarations.
inline constexpr Text has_no_size = tr("checker.hasNoSize", "type");
inline constexpr Text members_unknown = tr("checker.membersUnknown", "type");
inline constexpr Text variable_length = tr("checker.variableLength");
inline constexpr Text bad_length = tr("checker.badLength", "length");
inline constexpr Text length_not_integer = tr("checker.lengthNotInteger", "type");
inline constexpr Text variable_array_with_values = tr("checker.variableArrayWithValues", "name");
inline constexpr Text flexible_array_not_last = tr("checker.flexibleArrayNotLast", "name");
inline constexpr Text bad_bit_field_type = tr("checker.badBitFieldType", "type");
inline constexpr Text bad_bit_width = tr("checker.badBitWidth", "type", "most");
inline constexpr Text bad_alignment = tr("checker.badAlignment", "limit");
inline constexpr Text bad_alias = tr("checker.badAlias", "name");
inline constexpr Text bad_mode = tr("checker.badMode", "type");
inline constexpr Text needs_string = tr("checker.needsString");
inline constexpr Text nothing_to_infer = tr("checker.nothingToInfer");
inline constexpr Text too_much_memory = tr("checker.tooMuchMemory", "limit");
inline constexpr Text too_many_values = tr("checker.tooManyValues");
inline constexpr Text too_much_code = tr("checker.tooMuchCode", "limit");
inline constexpr Text wrong_tag = tr("checker.wrongTag", "tag", "keyword");
inline constexpr Text cannot_return = tr("checker.cannotReturn", "type");
inline constexpr Text nested_function_is_gnu = tr("checker.nestedFunctionIsGnu", "name");
inline constexpr Text cannot_initialize = tr("checker.cannotInitialize", "name");
inline constexpr Text not_constant = tr("checker.notConstant");
inline constexpr Text constant_overflows = tr("checker.constantOverflows", "type", "value");
inline constexpr Text constant_is_clamped = tr("checker.constantIsClamped", "type", "value");
inline constexpr Text not_static = tr("checker.notStatic");
inline constexpr Text too_many_initializers = tr("checker.tooManyInitializers", "type");
inline constexpr Text needs_braces = tr("checker.needsBraces");
inline constexpr Text bad_designator = tr("checker.badDesignator", "type");
inline constexpr Text assertion_is_false = tr("checker.assertionIsFalse", "text");

// Expressions.
inline constexpr Text bad_operands = tr("checker.badOperands", "operator", "left", "right");
inline constexpr Text mixed_operands = tr("checker.mixedOperands", "operator", "left", "right");
inline constexpr Text needs_integers = tr("checker.needsIntegers", "operator", "left", "right");
inline constexpr Text needs_fmod = tr("checker.needsFmod", "operator", "left", "right");
inline constexpr Text not_a_power = tr("checker.notAPower", "operator", "left", "right");
inline constexpr Text bad_operand = tr("checker.badOperand", "operator", "type");
inline constexpr Text not_an_lvalue = tr("checker.notAnLvalue", "operator");
inline constexpr Text bit_field_has_no_address = tr("checker.bitFieldHasNoAddress", "operator");
inline constexpr Text assigns_to_value = tr("checker.assignsToValue");
inline constexpr Text assigns_to_array = tr("checker.assignsToArray");
inline constexpr Text assigns_to_const = tr("checker.assignsToConst", "operator");
inline constexpr Text cannot_convert = tr("checker.cannotConvert", "type", "wanted");
inline constexpr Text needs_address = tr("checker.needsAddress", "type", "wanted");
inline constexpr Text needs_target = tr("checker.needsTarget", "type", "wanted");
inline constexpr Text needs_call = tr("checker.needsCall", "type", "wanted");
inline constexpr Text needs_call_or_cast = tr("checker.needsCallOrCast", "type", "wanted");
inline constexpr Text needs_cast = tr("checker.needsCast", "type", "wanted");
inline constexpr Text cannot_cast = tr("checker.cannotCast", "type", "wanted");
inline constexpr Text has_no_value = tr("checker.hasNoValue");
inline constexpr Text not_a_condition = tr("checker.notACondition", "type");
inline constexpr Text bad_index = tr("checker.badIndex", "type");
inline constexpr Text no_member = tr("checker.noMember", "type", "member");
inline constexpr Text misspelled_member =
    tr("checker.misspelledMember", "type", "member", "suggestion");
inline constexpr Text needs_arrow = tr("checker.needsArrow", "member");
inline constexpr Text needs_dot = tr("checker.needsDot", "member");
inline constexpr Text function_as_test = tr("checker.functionAsTest", "name");
inline constexpr Text called_not_passed = tr("checker.calledNotPassed", "name");
inline constexpr Text not_a_function = tr("checker.notAFunction", "type");
inline constexpr Text argument_count = tr("checker.argumentCount", "function", "wanted", "given");
inline constexpr Text bad_extra_argument = tr("checker.badExtraArgument", "type");
inline constexpr Text no_generic_match = tr("checker.noGenericMatch", "type");
inline constexpr Text not_variadic = tr("checker.notVariadic");
inline constexpr Text argument_is_promoted = tr("checker.argumentIsPromoted", "type", "promoted");

// Statements.
inline constexpr Text outside_loop = tr("checker.outsideLoop", "keyword");
inline constexpr Text outside_switch = tr("checker.outsideSwitch", "keyword");
inline constexpr Text repeated_label = tr("checker.repeatedLabel", "line");
inline constexpr Text empty_case_range = tr("checker.emptyCaseRange");
inline constexpr Text no_label = tr("checker.noLabel", "name");
inline constexpr Text jump_past_declaration = tr("checker.jumpPastDeclaration");
inline constexpr Text bad_selector = tr("checker.badSelector", "type");
inline constexpr Text return_needs_value = tr("checker.returnNeedsValue", "function", "type");
inline constexpr Text return_has_value = tr("checker.returnHasValue", "function");
inline constexpr Text unsupported_assembly = tr("checker.unsupportedAssembly", "text");
inline constexpr Text assembly_outside_function = tr("checker.assemblyOutsideFunction");

} // namespace subpixel::cc::message
