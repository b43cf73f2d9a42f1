# Under Emscripten this builds the product's engine; natively, its tests.
cmake_minimum_required(VERSION 3.25)
project(pipsum CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(PIPSUM_TOOLCHAIN "" CACHE PATH "The environment that holds Boost and GoogleTest")
set(PIPSUM_VARIANT "" CACHE STRING "Under Emscripten, release or dev; natively, native or fuzz")

# Fused multiply-add would round differently from WebAssembly, which has none.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Werror -Wno-missing-field-initializers
                    -ffp-contract=off)

# The environment's other headers are the host's, and would shadow Emscripten's.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/external)
file(CREATE_LINK ${PIPSUM_TOOLCHAIN}/include/boost ${CMAKE_BINARY_DIR}/external/boost SYMBOLIC)
add_library(boost INTERFACE)
target_include_directories(boost SYSTEM INTERFACE ${CMAKE_BINARY_DIR}/external)
target_compile_definitions(boost INTERFACE BOOST_MP_STANDALONE)

# One library for a folder of wasm/. tests/setup/layers.test.js checks what each may include.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS wasm/${name}/*.cpp)
  # The lesson's programs are fragments, for readers to copy.
  list(FILTER sources EXCLUDE REGEX lesson/programs/)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC wasm)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Files are compiled in pairs, and so share the work on Boost's templates. Larger batches would
# slow the build after an edit. clang-tidy, which scripts/tidy.js runs, sees each file alone.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 2)

if(EMSCRIPTEN)
  set(flags -fno-rtti -fwasm-exceptions -msimd128 -Wno-version-check)
  add_compile_options(${flags} -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  # Every variant links with -flto and no assertions, so that one set of system libraries serves.
  add_link_options(${flags} -flto -sASSERTIONS=0)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

if(PIPSUM_VARIANT STREQUAL release)
  add_compile_options(-Oz -flto -DNDEBUG)
  # Binaryen ignores `noinline`, on which the kernels' speed depends. In order of name, like
  # functions stand together and compress better; the symbol map keeps their names that long.
  # The lowest kilobyte is the far end of the stack, so no address need wrap around to reach it.
  add_link_options(-Oz --emit-symbol-map
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20,--low-memory-unused,--reorder-functions-by-name)
  # The page has a download budget, so only the inner loops are built for speed.
  set_source_files_properties(
    wasm/core/big_int.cpp wasm/core/distribution_writer.cpp wasm/ops/sums/fair_chances.cpp
    wasm/ops/sums/fair_counts.cpp wasm/ops/sums/fourier.cpp wasm/ops/sums/rolled_counts.cpp
    PROPERTIES COMPILE_OPTIONS -O3)
  set_source_files_properties(
    wasm/anydice/calls/calls.cpp wasm/anydice/numbers.cpp wasm/anydice/vm/machine.cpp
    wasm/anydice/vm/value.cpp wasm/core/index_map.cpp wasm/lesson/race.cpp wasm/ops/tally.cpp
    wasm/ops/sums/convolution.cpp wasm/ops/sums/rolled_sum.cpp wasm/core/row_index.cpp
    wasm/core/power_sums.cpp wasm/core/long_arithmetic.cpp wasm/ops/binomial.cpp
    wasm/ops/pools/dense_keep.cpp wasm/ops/chance_rows.cpp wasm/ops/digit_planes.cpp
    wasm/ops/packed_counts.cpp wasm/ops/pools/fair_keep.cpp wasm/ops/whole_arithmetic.cpp
    wasm/roll/play/rounds.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # Any edit is followed by a long link, so whole layers cost little more.
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
elseif(PIPSUM_VARIANT STREQUAL fuzz)
  add_compile_options(-fsanitize=fuzzer-no-link -DPIPSUM_FUZZ)
endif()

add_layer(core boost)
add_layer(ops core)
add_layer(roll ops)
add_layer(notation roll)
add_layer(anydice roll)
add_layer(lesson ops)
set_target_properties(lesson PROPERTIES EXCLUDE_FROM_ALL ON)
# Taught code indexes with plain `int`.
target_compile_options(lesson PRIVATE -Wno-sign-conversion)

if(EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_library(bindings OBJECT ${sources})
  target_link_libraries(bindings PUBLIC notation anydice lesson embind)
  # Everything but the link, so that the two can be announced apart.
  add_custom_target(compiled)
  add_dependencies(compiled bindings core ops roll notation anydice lesson)

  add_executable(engine)
  target_link_libraries(engine PRIVATE bindings)
  target_link_options(engine PRIVATE
    # Not an ES module: that form names the .wasm file by URL, which bundlers would then follow.
    --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
    -sWASM_BIGINT -sFILESYSTEM=0
    -sJS_MATH  # The tables behind pow, exp and sin would add 10 KB to the download.
    -sDYNAMIC_EXECUTION=0  # Forbidden under a strict Content-Security-Policy.
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sMAXIMUM_MEMORY=1GB
    -sSTACK_SIZE=1MB -Wl,--stack-first)  # An overflow then traps, and corrupts nothing.

  add_executable(arithmetic_bench EXCLUDE_FROM_ALL tests/bench/arithmetic.cpp)
  target_link_libraries(arithmetic_bench PRIVATE core)
  target_link_options(arithmetic_bench PRIVATE -sALLOW_MEMORY_GROWTH)
  set_target_properties(arithmetic_bench PROPERTIES SUFFIX .cjs)
else()
  add_library(test_support INTERFACE)
  target_include_directories(test_support INTERFACE tests)
  target_link_libraries(test_support INTERFACE notation anydice)

  # The tests' build compiles the fuzzers too, to replay their corpus.
  add_library(fuzz_check STATIC tests/fuzz/check.cpp)
  target_link_libraries(fuzz_check PUBLIC test_support)
  foreach(language roll program)
    add_executable(${language}_fuzzer tests/fuzz/${language}_fuzzer.cpp)
    target_link_libraries(${language}_fuzzer PRIVATE fuzz_check -fsanitize=fuzzer)
  endforeach()

  if(PIPSUM_VARIANT STREQUAL native)
    find_package(GTest REQUIRED CONFIG PATHS ${PIPSUM_TOOLCHAIN} NO_DEFAULT_PATH)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS tests/*_test.cpp)
    add_executable(engine_tests ${tests})
    target_link_libraries(engine_tests PRIVATE test_support lesson GTest::gtest_main)
    add_executable(answer tests/native/answer.cpp)
    target_link_libraries(answer PRIVATE test_support)
  endif()
endif()

# A precompiled header fits one level of optimisation, and the release has three.
if(NOT PIPSUM_VARIANT STREQUAL release)
  target_precompile_headers(core PRIVATE wasm/precompiled.h)
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  list(REMOVE_ITEM targets core boost compiled engine test_support)
  foreach(target ${targets})
    target_precompile_headers(${target} REUSE_FROM core)
  endforeach()
endif()
