# Before each build, tools/generate.ts checks the catalogues and writes the bridge's headers.
find_program(NODE node REQUIRED)
set(generated ${PROJECT_SOURCE_DIR}/build/generated)
set(bridge_headers shapes session_calls display_calls pad_calls workbench_calls emulator_calls)
list(TRANSFORM bridge_headers REPLACE ".+" "${generated}/bridge/\\0.hpp")

add_custom_target(generate
  COMMAND ${NODE} --import tsx tools/generate.ts
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  BYPRODUCTS ${bridge_headers})
add_dependencies(base generate)
target_include_directories(base SYSTEM PUBLIC ${generated})
