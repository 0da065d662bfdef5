hexfolio_library(hexfolio_app
    OPTIMISE 1
    TOGETHER cli+cli/commands shell+shell/files+shell/menus
    USES hexfolio_views)
target_precompile_headers(hexfolio_app REUSE_FROM hexfolio_views)

add_executable(hexfolio main.cpp)
target_link_libraries(hexfolio PRIVATE hexfolio_app hexfolio_resources)
target_precompile_headers(hexfolio REUSE_FROM hexfolio_views)
hexfolio_optimise(hexfolio 1)
set_target_properties(hexfolio PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
set_target_properties(hexfolio PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Hexfolio
    MACOSX_BUNDLE_GUI_IDENTIFIER org.hexfolio.Hexfolio MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/resources/packaging/Info.plist.in)
