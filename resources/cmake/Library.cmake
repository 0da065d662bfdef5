# The warnings, definitions and include root that every target shares.
add_library(hexfolio_options INTERFACE)
target_include_directories(hexfolio_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(hexfolio_options INTERFACE QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400
    HEXFOLIO_VERSION="${PROJECT_VERSION}")
if(MSVC)
    # A batch has more sections than a plain object file holds. The two warnings are of hints meant for GCC.
    target_compile_options(hexfolio_options INTERFACE /W4 /utf-8 /bigobj /wd4068 /wd5030
        /D_CRT_NONSTDC_NO_WARNINGS $<$<BOOL:${HEXFOLIO_WERROR}>:/WX>)
else()
    # Aggregates are often given only their first fields, and the rest keep their defaults.
    target_compile_options(hexfolio_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${HEXFOLIO_WERROR}>:-Werror>)
endif()
if(MINGW)
    target_compile_options(hexfolio_options INTERFACE -Wa,-mbig-obj)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC otherwise walks the whole precompiled header again and again to collect its garbage.
    target_compile_options(hexfolio_options INTERFACE --param=ggc-min-heapsize=1500000)
    # In a batch every source is an included file, and GCC warns of its unnamed namespace as it would in a header.
    target_compile_options(hexfolio_options INTERFACE -Wno-subobject-linkage)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # Clang would report a deprecation inside libstdc++ 12's stable_sort.
    target_compile_options(hexfolio_options INTERFACE -Wno-deprecated-declarations)
endif()

if(HEXFOLIO_SANITIZE)
    # Line tables are all that a report needs, and full debugging information is slow to write.
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(hexfolio_options INTERFACE ${sanitizers} -g1)
    target_link_options(hexfolio_options INTERFACE ${sanitizers})
endif()

if(UNIX AND NOT APPLE)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold HEXFOLIO_HAS_MOLD)
    target_link_options(hexfolio_options INTERFACE $<$<BOOL:${HEXFOLIO_HAS_MOLD}>:-fuse-ld=mold>)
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

# Most of a source's compiling is Qt's templates, so the sources of a folder are compiled as one batch. Each further
# argument, such as "pdf+press", joins small folders into one. Keep a batch under 15 seconds, for a quick rebuild.
# Names in the unnamed namespaces of one batch must differ.
function(hexfolio_batch target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder)
        set(batch ${folder})
        foreach(joined IN LISTS ARGN)
            string(REPLACE "+" ";" folders ${joined})
            if(folder IN_LIST folders)
                list(GET folders 0 batch)
            endif()
        endforeach()
        string(MAKE_C_IDENTIFIER ${batch} batch)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HEXFOLIO_BATCHES} UNITY_BUILD_MODE GROUP)
endfunction()

# hexfolio_library(NAME OPTIMISE level USES ... TOGETHER ... [FOLDERS ...]) takes every source in those folders, by
# default all that are below this one.
function(hexfolio_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE" "USES;TOGETHER;FOLDERS")
    if(NOT arg_FOLDERS)
        set(arg_FOLDERS *)
    endif()
    hexfolio_sources(files ${arg_FOLDERS})
    add_library(${name} STATIC ${files})
    target_link_libraries(${name} PUBLIC hexfolio_options ${arg_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    hexfolio_optimise(${name} ${arg_OPTIMISE})
    hexfolio_batch(${name} ${arg_TOGETHER})
endfunction()
