#pragma once

#include "base/text.hpp"

namespace subpixel::cc::message {

inline constexpr Text source_too_long = tr("linker.sourceTooLong", "limit");
inline constexpr Text too_many_files = tr("linker.tooManyFiles", "limit");
inline constexpr Text no_c_file = tr("linker.noCFile");
inline constexpr Text no_main = tr("linker.noMain");
inline constexpr Text breaks_header = tr("linker.breaksHeader", "near");
inline constexpr Text defined_twice = tr("linker.definedTwice", "name", "place", "earlier");
inline constexpr Text function_in_header =
    tr("linker.functionInHeader", "name", "one", "other", "place");
inline constexpr Text value_in_header = tr("linker.valueInHeader", "name", "one", "other", "place");
inline constexpr Text never_defined = tr("linker.neverDefined", "name");
inline constexpr Text nearly_defined = tr("linker.nearlyDefined", "name", "suggestion");
inline constexpr Text missing_but_unreached = tr("linker.missingButUnreached", "name");
inline constexpr Text is_static = tr("linker.isStatic", "name", "place");
inline constexpr Text defined_in_assembly = tr("linker.definedInAssembly", "name", "file");
inline constexpr Text defined_in_cpp = tr("linker.definedInCpp", "name", "file");
inline constexpr Text types_differ =
    tr("linker.typesDiffer", "name", "place", "type", "definedType");
inline constexpr Text structs_differ = tr("linker.structsDiffer", "name", "place", "type");
inline constexpr Text passed_wrongly = tr("linker.passedWrongly", "function", "type", "wanted");
inline constexpr Text returned_wrongly = tr("linker.returnedWrongly", "function", "type", "actual");
inline constexpr Text one_element_assumed = tr("linker.oneElementAssumed", "name");
inline constexpr Text start_up_note = tr("linker.startUpNote", "file");
inline constexpr Text assembly_note = tr("linker.assemblyNote", "file");
inline constexpr Text cpp_note = tr("linker.cppNote", "file");
inline constexpr Text not_in_makefile = tr("linker.notInMakefile", "file", "name", "other");
inline constexpr Text other_program = tr("linker.otherProgram", "file", "name", "other");
inline constexpr Text unlisted_note = tr("linker.unlistedNote", "file");
inline constexpr Text backup_note = tr("linker.backupNote", "file");
inline constexpr Text defined_in_backup =
    tr("linker.definedInBackup", "name", "place", "earlier", "file");
inline constexpr Text common_symbol = tr("linker.commonSymbol", "name", "one", "other");
inline constexpr Text not_compiled = tr("linker.notCompiled", "name", "file");

} // namespace subpixel::cc::message
