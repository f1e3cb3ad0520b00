# Lets a target show the source of src/kernels/NAME.cpp: "kernel_text/NAME.inc" is its text as a
# string literal.
function(embed_kernel_text target name)
  set(source ${PROJECT_SOURCE_DIR}/src/kernels/${name}.cpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/kernel_text/${name}.inc
    CONTENT "R\"kernel(@text@)kernel\"\n" @ONLY)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
