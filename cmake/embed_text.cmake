function(write_embedded target name code)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.inc CONTENT "@code@\n" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# Lets a target use the text of a file: "embedded/NAME.inc" is all of it as a string literal.
function(embed_text target source)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  cmake_path(GET source FILENAME name)
  file(READ ${source} text)
  write_embedded(${target} ${name} "R\"embedded(${text})embedded\"")
endfunction()

# Reads C that only the compiler sees, without its comments, indentation and empty lines. No string
# in it may hold two slashes.
function(read_bare_code source result)
  file(READ ${source} text)
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n[ \n]+" "\n" text "${text}")
  string(REGEX REPLACE " +\\\\\n" " " text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Embeds several files of such C as one string literal.
function(embed_code target name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(text "")
  foreach(source IN LISTS ARGN)
    read_bare_code(${source} part)
    string(APPEND text "${part}")
  endforeach()
  write_embedded(${target} ${name} "R\"embedded(${text})embedded\"")
endfunction()

# The same as rows of a table: each file's name, and its text.
function(embed_table target name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(rows "")
  foreach(source IN LISTS ARGN)
    cmake_path(GET source FILENAME file_name)
    read_bare_code(${source} text)
    string(APPEND rows "{\"${file_name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  write_embedded(${target} ${name} "${rows}")
endfunction()
