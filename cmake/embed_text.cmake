# Lets a target use the text of some files: "embedded/NAME.inc" is all of them as a string literal.
function(embed_texts target name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(text "")
  foreach(source IN LISTS ARGN)
    file(READ ${source} part)
    string(APPEND text "${part}")
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.inc
    CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()

# The same for one file, under its own name.
function(embed_text target source)
  cmake_path(GET source FILENAME name)
  embed_texts(${target} ${name} ${source})
endfunction()
