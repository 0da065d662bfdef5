find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Concurrent PrintSupport)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET harfbuzz>=4 harfbuzz-subset)
pkg_check_modules(Qpdf REQUIRED IMPORTED_TARGET libqpdf>=11)
pkg_check_modules(Lcms REQUIRED IMPORTED_TARGET lcms2)
pkg_check_modules(Isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)

find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
add_library(Clipper INTERFACE IMPORTED)
target_include_directories(Clipper INTERFACE ${CLIPPER_INCLUDE_DIR})
target_link_libraries(Clipper INTERFACE ${CLIPPER_LIBRARY})

find_path(HEXFOLIO_FONT_DIR Lato-Regular.ttf REQUIRED
    DOC "The folder that holds Lato-Regular.ttf, Lato-Bold.ttf, Lato-Italic.ttf and Lato-BoldItalic.ttf"
    PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts /Library/Fonts
          $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts $ENV{WINDIR}/Fonts
    PATH_SUFFIXES truetype/lato lato lato-fonts TTF)
