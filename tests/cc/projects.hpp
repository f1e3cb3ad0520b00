// Compiles a project of several files, and says in lines of text what came of it.
#pragma once

#include "cc/outcome.hpp"

namespace subpixel::testing {

using Files = std::map<std::string, std::string>;

inline cc::Project project_with(const Files& files) {
  cc::Project project;
  for (const auto& [path, text] : files) {
    project[path] = std::make_shared<const std::string>(text);
  }
  return project;
}

// Such as "ball.c:3:5 …". The message must have a translation.
inline std::string described(const cc::Diagnostic& diagnostic, const cc::Compiled& compiled) {
  use_language("ja");
  const std::string japanese = diagnostic.text();
  use_language("en");
  CHECK(japanese != diagnostic.text());
  const cc::SourceLocation location = diagnostic.location;
  return location.is_hidden() ? diagnostic.text()
                              : cc::place_of(location, compiled.files) + ":" +
                                    std::to_string(location.column) + " " + diagnostic.text();
}

// A line for each note and each warning, and then what it prints, or its fault.
inline std::string report_on(const cc::Project& project) {
  const cc::Compiled compiled = cc::compile(project);
  std::string report;
  for (const cc::Diagnostic& note : compiled.notes) {
    report += "note " + described(note, compiled) + "\n";
  }
  for (const cc::Diagnostic& warning : compiled.warnings) {
    report += "warning " + described(warning, compiled) + "\n";
  }
  if (compiled.error) {
    return report + "error " + described(*compiled.error, compiled);
  }
  vm::Machine machine(*compiled.program);
  machine.begin_frame(0);
  machine.run(1'000'000);
  const std::optional<cc::Diagnostic>& fault = machine.fault();
  return report +
         (fault ? "fault " + described(*fault, compiled) : std::string(machine.output().text()));
}

inline std::string report_on(const Files& files) {
  return report_on(project_with(files));
}

using ProjectCases = std::initializer_list<std::pair<Files, const char*>>;

inline void check_reports(ProjectCases cases) {
  for (const auto& [files, expected] : cases) {
    CAPTURE(files.rbegin()->second.substr(0, 200));
    CHECK_THAT(report_on(files), StartsWith(expected));
  }
}

} // namespace subpixel::testing
