cmake_minimum_required(VERSION 3.21)
project(Hexfolio VERSION 1.0.0 DESCRIPTION "A studio for hexagonal game boards" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# The compiler may then inline any function, though the code also goes into a library.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# moc needs no library to be built first, so every core has work until the end.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(HEXFOLIO_WERROR "Treat compiler warnings as errors" OFF)
option(HEXFOLIO_BATCHES "Compile the sources of a folder together" ON)
option(HEXFOLIO_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(BUILD_TESTING "Build the tests" ON)
include(CMakeDependentOption)
cmake_dependent_option(HEXFOLIO_ONE_FILE "Put the window into the program, not into a library beside it" OFF
    "CMAKE_SYSTEM_NAME STREQUAL Linux;NOT HEXFOLIO_SANITIZE" ON)

include(GNUInstallDirs)
include(resources/cmake/Dependencies.cmake)
include(resources/cmake/Library.cmake)

add_subdirectory(resources)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
include(resources/cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

# A source that the globs have newly found would not be scanned for Q_OBJECT while these stamps stand.
file(GLOB stamps ${PROJECT_BINARY_DIR}/*/*_autogen/timestamp)
foreach(stamp IN LISTS stamps)
    file(REMOVE ${stamp})
endforeach()
