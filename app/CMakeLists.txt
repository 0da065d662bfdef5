hexfolio_library(hexfolio_cli
    OPTIMISE 1
    FOLDERS cli
    USES hexfolio_model
    PRECOMPILE <QtGui> <variant>)
target_compile_definitions(hexfolio_cli PUBLIC HEXFOLIO_VERSION="${PROJECT_VERSION}")

hexfolio_library(hexfolio_shell
    OPTIMISE 1
    FOLDERS shell
    USES hexfolio_views
    PRECOMPILE <QtWidgets> <variant>)
set_target_properties(hexfolio_shell PROPERTIES AUTOMOC ON)

add_executable(hexfolio main.cpp)
target_link_libraries(hexfolio PRIVATE hexfolio_cli hexfolio_shell hexfolio_resources)
set_target_properties(hexfolio PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
