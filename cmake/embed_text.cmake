function(write_embedded target name code)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.inc CONTENT "@code@\n" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# Lets a target use the text of some files: "embedded/NAME.inc" is all of them as a string literal.
function(embed_texts target name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(text "")
  foreach(source IN LISTS ARGN)
    file(READ ${source} part)
    string(APPEND text "${part}")
  endforeach()
  write_embedded(${target} ${name} "R\"embedded(${text})embedded\"")
endfunction()

# The same for one file, under its own name.
function(embed_text target source)
  cmake_path(GET source FILENAME name)
  embed_texts(${target} ${name} ${source})
endfunction()

# The same as rows of a table: each file's name, and its text.
function(embed_table target name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(rows "")
  foreach(source IN LISTS ARGN)
    cmake_path(GET source FILENAME file_name)
    file(READ ${source} text)
    string(APPEND rows "{\"${file_name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  write_embedded(${target} ${name} "${rows}")
endfunction()
