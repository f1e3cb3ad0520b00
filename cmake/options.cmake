# Compiler and linker settings, and the functions that give them to our own targets.

# A fused multiply-add would round differently from one machine to the next.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  set(size_options -Oz -flto -msimd128 -DNDEBUG
    $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti -fno-c++-static-destructors>)
  # conda-forge's Binaryen is two releases behind the one Emscripten names, and works.
  add_link_options(-Wno-version-check)
else()
  option(SUBPIXEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" ON)
  # Under the sanitizers, building and testing together are quicker at this level than at -O0 or -O1.
  # The product has no exceptions, and the sanitizers would check all the code that unwinds for them.
  set(size_options -Og $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>)
  # GCC then collects its garbage only once it has a gigabyte.
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)
  add_compile_options(-g1 -D_GLIBCXX_ASSERTIONS)
  if(SUBPIXEL_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers})
    add_link_options(${sanitizers})
  endif()
  option(SUBPIXEL_FUZZ "Build the libFuzzer target too, which needs Clang" OFF)
  if(SUBPIXEL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

function(use_our_options target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endfunction()

# Compiles the files in batches: each alone would spend most of its time on the standard library.
function(use_unity_build target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
endfunction()

function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;USES")
  add_library(${name} STATIC ${layer_SOURCES})
  use_our_options(${name})
  target_compile_options(${name} PRIVATE ${size_options})
  target_link_libraries(${name} PUBLIC ${layer_USES})
  use_unity_build(${name})
endfunction()

# NAME.js and NAME.wasm, for a page to load. With "worker" the script also loads where there is no
# document, which is how the site builder asks the engine for figures.
function(add_web_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES")
  add_executable(${name} ${module_SOURCES})
  use_our_options(${name})
  target_compile_options(${name} PRIVATE ${size_options})
  target_link_libraries(${name} PRIVATE ${module_USES})
  target_link_options(${name} PRIVATE
    -Oz -flto -fno-exceptions
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB
    -sGL_ENABLE_GET_PROC_ADDRESS
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile)
endfunction()

# Small functions compress better than the large ones that inlining makes of them, and like
# functions compress better side by side (tools/wasm).
function(arrange_for_gzip name)
  set(less_inlining --one-caller-inline-max-function-size=19)
  target_link_options(${name} PRIVATE
    -sBINARYEN_EXTRA_PASSES=${less_inlining} LINKER:-mllvm,-inline-max-stacksize=16)

  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(features simd bulk-memory sign-ext mutable-globals nontrapping-float-to-int)
  list(TRANSFORM features PREPEND --enable-)
  set(module ${PROJECT_BINARY_DIR}/${name}.wasm)
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND ${NODE} --import tsx tools/wasm/number-functions.ts ${module}
    COMMAND ${binaryen}/bin/wasm-opt ${module} -o ${module} ${features} ${less_inlining}
      --gufa -Oz --reorder-functions-by-name --strip-debug --strip-producers
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()
