# The licences of what is compiled into the engine, for the site builder to ship.
function(ship_license name file)
  configure_file(${file} "${PROJECT_BINARY_DIR}/licenses/${name}" COPYONLY)
endfunction()

ship_license("SDL" ${SDL2_SOURCE}/LICENSE.txt)
ship_license("Dear ImGui" ${IMGUI_SOURCE}/LICENSE.txt)
ship_license("Emscripten" ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
ship_license("musl" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
ship_license("LLVM libc++ and compiler-rt" ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)
ship_license("mGBA" ${MGBA_SOURCE}/LICENSE)
ship_license("blip_buf" ${MGBA_SOURCE}/res/licenses/blip_buf.txt)
