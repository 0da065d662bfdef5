# The warnings, definitions and include root that every target shares.
add_library(hexfolio_options INTERFACE)
target_include_directories(hexfolio_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(hexfolio_options INTERFACE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    target_compile_options(hexfolio_options INTERFACE /W4 /utf-8 $<$<BOOL:${HEXFOLIO_WERROR}>:/WX>)
else()
    # Aggregates are often given only their first fields, and the rest keep their defaults.
    target_compile_options(hexfolio_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${HEXFOLIO_WERROR}>:-Werror>)
endif()

# -O3 takes much longer to compile than -O2, and code that only answers a person needs less still.
function(hexfolio_optimise target level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()

# Every source and header below the given folders, so that a new file needs no line here.
function(hexfolio_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# hexfolio_library(NAME OPTIMISE level FOLDERS ... USES ... PRECOMPILE ...)
function(hexfolio_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "FOLDERS;USES;PRECOMPILE")
    hexfolio_sources(files ${arg_FOLDERS})
    add_library(${name} STATIC ${files})
    target_link_libraries(${name} PUBLIC hexfolio_options ${arg_USES})
    target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
    hexfolio_optimise(${name} ${arg_OPTIMISE})
endfunction()
