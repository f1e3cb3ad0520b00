// Hidden C around a student's code, for trying one function of it.
#pragma once

#include <string>

namespace subpixel::cc {

struct Harness {
  // Joins the library, so the student may give its names other meanings.
  std::string library;
  // Is read as the start of the student's file.
  std::string declarations;
  // Follows the file, without the student's macros. It defines __try, which runs in place of main.
  std::string caller;
  // The student's function that it calls, for saying that it cannot.
  std::string function;
  std::string prototype;
};

} // namespace subpixel::cc
