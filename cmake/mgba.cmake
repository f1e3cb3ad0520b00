# The parts of mGBA that are a GBA's hardware. Its own CMake project builds a whole emulator.
fetch_source(mgba)

# src/hardware/left_out.c stands in for what these call in the rest.
set(mgba_patterns
  arm/arm.c gb/audio.c
  gba/audio.c gba/bios.c gba/dma.c gba/gba.c gba/hle-bios.c gba/io.c gba/memory.c gba/savedata.c
  gba/sio.c gba/timer.c gba/video.c gba/sio/gbp.c
  gba/cart/gpio.c gba/cart/matrix.c gba/cart/vfame.c
  gba/renderers/common.c gba/renderers/*software*.c
  core/core.c core/interface.c core/sync.c core/timing.c
  util/crc32.c util/hash.c util/memory.c util/string.c util/table.c util/vfs/vfs-mem.c
  third-party/blip_buf/blip_buf.c)

function(add_mgba name)
  list(TRANSFORM ARGN PREPEND ${MGBA_SOURCE}/src/ OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  add_library(${name} STATIC ${sources} ${PROJECT_SOURCE_DIR}/src/hardware/left_out.c)
  target_include_directories(${name} SYSTEM PUBLIC ${MGBA_SOURCE}/include PRIVATE ${MGBA_SOURCE}/src)
  target_compile_definitions(${name} PUBLIC
    _GNU_SOURCE M_CORE_GBA MINIMAL_CORE=2 DISABLE_THREADING
    HAVE_LOCALE HAVE_LOCALTIME_R HAVE_STRDUP HAVE_STRNDUP)
  target_compile_options(${name} PRIVATE -w -DNDEBUG -fwrapv -ffunction-sections -fdata-sections)
endfunction()

add_mgba(mgba ${mgba_patterns})
if(EMSCRIPTEN)
  target_compile_definitions(mgba PUBLIC HAVE_STRLCPY)
  target_compile_options(mgba PRIVATE -Oz -flto)

  # The same again with the processor and the disassembler, for the third module.
  add_mgba(mgba_whole ${mgba_patterns} arm/isa-*.c arm/decoder*.c)
  target_compile_definitions(mgba_whole PUBLIC HAVE_STRLCPY PRIVATE WITH_PROCESSOR)
  target_compile_options(mgba_whole PRIVATE -Oz -flto)
  set_source_files_properties(${MGBA_SOURCE}/src/arm/decoder.c
    PROPERTIES COMPILE_DEFINITIONS USE_DEBUGGERS)
  # Every instruction goes through these. For a few regions of memory, comparisons are quicker than a
  # table of jumps.
  function(add_options_for_speed options)
    list(TRANSFORM ARGN PREPEND ${MGBA_SOURCE}/src/ OUTPUT_VARIABLE sources)
    set_property(SOURCE ${sources} APPEND PROPERTY
      COMPILE_OPTIONS "$<$<STREQUAL:$<TARGET_PROPERTY:NAME>,mgba_whole>:${options}>")
  endfunction()
  add_options_for_speed(-O2 arm/arm.c arm/isa-arm.c arm/isa-thumb.c gba/memory.c core/timing.c)
  add_options_for_speed(-fno-jump-tables gba/memory.c)
  add_options_for_speed(-include${PROJECT_SOURCE_DIR}/src/hardware/processor/word_flags.h
    arm/isa-arm.c arm/isa-thumb.c)
else()
  # It shifts into signs on purpose. ASan still watches it.
  target_compile_options(mgba PRIVATE -O2 -fno-sanitize=undefined,float-cast-overflow)
  # ASan's list of globals would keep its table of emulators, and the fuzzer's tables every function.
  set_source_files_properties(${MGBA_SOURCE}/src/core/core.c
    PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
  if(SUBPIXEL_FUZZ)
    target_compile_options(mgba PRIVATE -fno-sanitize=fuzzer-no-link)
  endif()
  # What is never called needs parts that are not built.
  target_link_options(mgba INTERFACE $<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip,LINKER:--gc-sections>)
endif()
