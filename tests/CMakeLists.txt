find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Each *_test.cpp is one Qt Test class and one CTest entry. They share an executable, because
# linking and precompiling once is most of what keeps the build short.
hexfolio_sources(files support model records rules search import export dress book cli window fuzz)
set(suite_files ${files})
list(FILTER suite_files INCLUDE REGEX "_test\\.cpp$")
list(TRANSFORM suite_files REPLACE ".*/(.*)_test\\.cpp" "\\1" OUTPUT_VARIABLE suites)
list(TRANSFORM suites REPLACE "(.+)" "HEXFOLIO_SUITE(\\1)" OUTPUT_VARIABLE entries)
list(JOIN entries "\n" entries)
file(CONFIGURE OUTPUT suites.inc CONTENT "${entries}\n")

add_executable(hexfolio_tests main.cpp ${files})
target_link_libraries(hexfolio_tests PRIVATE hexfolio_app hexfolio_resources Qt6::Test)
add_dependencies(hexfolio_tests hexfolio)
target_include_directories(hexfolio_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(hexfolio_tests PRIVATE
    HEXFOLIO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HEXFOLIO_PROGRAM="$<TARGET_FILE:hexfolio>")
target_precompile_headers(hexfolio_tests PRIVATE ../views/precompiled.h <QTest>)
set_target_properties(hexfolio_tests PROPERTIES AUTOMOC ON)
hexfolio_optimise(hexfolio_tests 0)
hexfolio_batch(hexfolio_tests)

# Qt Test would stop a function, with all its rows, after five minutes, which a busy machine can pass.
set(environment QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=1200000)
if(WIN32)
    # There, Qt without a screen finds no font unless it is told where.
    list(APPEND environment QT_QPA_FONTDIR=$ENV{WINDIR}/Fonts)
endif()
if(HEXFOLIO_SANITIZE)
    # A sanitizer would otherwise exit with 1, which a test could take for the program's own refusal.
    list(APPEND environment ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=abort_on_error=1:print_stacktrace=1)
endif()

# A suite's label is its folder, so that `ctest -L export` runs one folder.
foreach(suite file IN ZIP_LISTS suites suite_files)
    cmake_path(RELATIVE_PATH file)
    string(REGEX MATCH "^[^/]+" folder ${file})
    add_test(NAME ${suite} COMMAND hexfolio_tests ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1200 LABELS ${folder})
endforeach()

# The whole suite is too slow under the sanitizers, so they take one walk while the computer thinks.
if(HEXFOLIO_SANITIZE)
    add_test(NAME one_walk COMMAND hexfolio_tests random_walk neverCrashesAndUndoesToWhereItBegan:yavalath)
    set_tests_properties(one_walk PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1200 LABELS walk COST 1000)
endif()

# These open exported pages in Chromium. Debian's own Python is the one that has its packages.
find_program(HEXFOLIO_PYTHON python3 HINTS /usr/bin)
foreach(suite reading playing)
    add_test(NAME ${suite} COMMAND ${HEXFOLIO_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/browser/${suite}_test.py)
    set_tests_properties(${suite} PROPERTIES TIMEOUT 1200 LABELS browser
        ENVIRONMENT "${environment};HEXFOLIO_PROGRAM=$<TARGET_FILE:hexfolio>")
endforeach()

hexfolio_sources(files bench)
add_executable(hexfolio_bench ${files})
target_link_libraries(hexfolio_bench PRIVATE hexfolio_app hexfolio_resources)
target_precompile_headers(hexfolio_bench REUSE_FROM hexfolio_views)
hexfolio_optimise(hexfolio_bench 1)

add_executable(hexfolio_yardstick EXCLUDE_FROM_ALL yardstick/plain_hex.cpp)
hexfolio_optimise(hexfolio_yardstick 2)

# Set by tests/fuzz/run, with the compiler flags that go with it.
if(HEXFOLIO_FUZZ)
    add_executable(hexfolio_fuzz fuzz/entry.cpp fuzz/targets.cpp fuzz/game_targets.cpp)
    target_link_libraries(hexfolio_fuzz PRIVATE hexfolio_model hexfolio_resources)
    target_compile_definitions(hexfolio_fuzz PRIVATE HEXFOLIO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_options(hexfolio_fuzz PRIVATE -fsanitize=fuzzer)
endif()
