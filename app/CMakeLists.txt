hexfolio_library(hexfolio_cli
    OPTIMISE 1
    FOLDERS cli
    TOGETHER cli+cli/commands
    USES hexfolio_model)
target_sources(hexfolio_cli PRIVATE process.cpp process.h)

hexfolio_library(hexfolio_app
    OPTIMISE 1
    FOLDERS shell
    TOGETHER shell+shell/files+shell/menus
    USES hexfolio_views hexfolio_cli)
target_precompile_headers(hexfolio_app REUSE_FROM hexfolio_views)

add_executable(hexfolio main.cpp)
target_link_libraries(hexfolio PRIVATE hexfolio_cli hexfolio_resources)
hexfolio_optimise(hexfolio 1)
set_target_properties(hexfolio PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
set_target_properties(hexfolio PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Hexfolio
    MACOSX_BUNDLE_GUI_IDENTIFIER org.hexfolio.Hexfolio MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/packaging/Info.plist.in)

if(HEXFOLIO_ONE_FILE)
    target_sources(hexfolio PRIVATE studio.cpp studio.h)
    target_link_libraries(hexfolio PRIVATE hexfolio_app)
    return()
endif()

# Loading Qt's widgets takes a tenth of an ordinary export's time, so the window is a library that only the studio
# loads. It has its own copy of the model, and shares nothing with the program but the resources.
add_library(hexfolio_studio MODULE studio.cpp studio.h)
target_link_libraries(hexfolio_studio PRIVATE hexfolio_app)
hexfolio_optimise(hexfolio_studio 1)
set_target_properties(hexfolio_studio PROPERTIES PREFIX "" OUTPUT_NAME hexfolio-studio
    LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
add_dependencies(hexfolio hexfolio_studio)
file(RELATIVE_PATH studio_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/hexfolio)
target_compile_definitions(hexfolio PRIVATE
    HEXFOLIO_STUDIO_LIBRARY="$<TARGET_FILE_NAME:hexfolio_studio>" HEXFOLIO_STUDIO_FOLDER="${studio_folder}")
