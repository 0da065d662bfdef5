hexfolio_library(hexfolio_core
    OPTIMISE 2
    FOLDERS base hex notation document rules records analysis storage
    USES Qt6::Core
    PRECOMPILE <QtCore> <variant>)

hexfolio_library(hexfolio_model
    OPTIMISE 2
    FOLDERS geometry drawing importing exporting editing
    USES hexfolio_core Qt6::Gui Qt6::Concurrent
    PRECOMPILE <QtGui> <variant>)
target_link_libraries(hexfolio_model PRIVATE PkgConfig::HarfBuzz PkgConfig::Qpdf PkgConfig::Lcms PNG::PNG ZLIB::ZLIB Clipper
    PkgConfig::Zstd)
target_compile_definitions(hexfolio_model PRIVATE POINTERHOLDER_TRANSITION=4)
set_target_properties(hexfolio_model PROPERTIES AUTOMOC ON)
