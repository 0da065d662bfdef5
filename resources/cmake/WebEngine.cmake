# A playable page runs model/engine and model/search as WebAssembly, where there is no Qt and there are no
# exceptions. Without a compiler for it, the studio is built all the same and says so when such a page is asked for.
find_program(HEXFOLIO_WASM_COMPILER NAMES clang++-22 clang++ DOC "A Clang that compiles for WebAssembly")

# Clang deprecates the name wasm32-wasi, but that is where Debian 12 keeps those libraries.
set(wasm_flags --target=wasm32-wasi -Wno-deprecated -std=c++20 -O2 -fno-exceptions -ffp-contract=off
    -mexec-model=reactor -Wl,--strip-all,-z,stack-size=1048576 -Wall -Wextra -Wno-missing-field-initializers)
if(HEXFOLIO_WERROR)
    list(APPEND wasm_flags -Werror)
endif()

if(HEXFOLIO_WASM_COMPILER AND NOT HEXFOLIO_WASM_WORKS)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/trial.cpp "#include <string>\nstd::string text(99, 'x');\n")
    execute_process(COMMAND ${HEXFOLIO_WASM_COMPILER} ${wasm_flags} trial.cpp -o trial.wasm
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
    if(NOT failure)
        set(HEXFOLIO_WASM_WORKS ON CACHE INTERNAL "")
    endif()
endif()
# The sanitizers' suites open no page, so their build is spared the wait.
if(NOT HEXFOLIO_WASM_WORKS OR HEXFOLIO_SANITIZE)
    message(STATUS "The engine is not built as WebAssembly, so this build cannot make playable pages")
    return()
endif()

file(GLOB engine_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/model/engine/*.cpp ${PROJECT_SOURCE_DIR}/model/search/*.cpp)
file(GLOB engine_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/model/engine/*.h ${PROJECT_SOURCE_DIR}/model/search/*.h)
# As one unit, the engine is inlined into the searches.
list(TRANSFORM engine_sources REPLACE "(.+)" "#include \"\\1\"" OUTPUT_VARIABLE includes)
list(JOIN includes "\n" includes)
file(CONFIGURE OUTPUT web_engine.cpp CONTENT "${includes}\n")
set(engine ${CMAKE_CURRENT_BINARY_DIR}/engine.wasm)
add_custom_command(OUTPUT ${engine}
    COMMAND ${HEXFOLIO_WASM_COMPILER} ${wasm_flags} -I${PROJECT_SOURCE_DIR} web_engine.cpp -o ${engine}
    DEPENDS ${engine_sources} ${engine_headers} COMMENT "Building the engine as WebAssembly" VERBATIM)
set_source_files_properties(${engine} PROPERTIES QT_RESOURCE_ALIAS engine.wasm GENERATED ON)
qt_add_resources(hexfolio_resources engine PREFIX /web FILES ${engine})
