# Everything that the program needs at run time is compiled in. An object library keeps the
# linker from dropping the resources, which nothing refers to by name.
add_library(hexfolio_resources OBJECT)
target_link_libraries(hexfolio_resources PRIVATE Qt6::Core)

file(GLOB_RECURSE files CONFIGURE_DEPENDS icons/*.svg pieces/*.svg templates/*.hexfolio templates/*.txt
    docs/*.md docs/*.png presets.json web/*.js web/*.css web/*.html)
qt_add_resources(hexfolio_resources data PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${files})

include(cmake/WebEngine.cmake)

# Uncompressed, so that the fonts are used in place and cost nothing at start-up.
set(fonts Regular Bold Italic BoldItalic)
list(TRANSFORM fonts REPLACE "(.+)" "${HEXFOLIO_FONT_DIR}/Lato-\\1.ttf")
qt_add_resources(hexfolio_resources fonts PREFIX /fonts BASE ${HEXFOLIO_FONT_DIR} FILES ${fonts}
    OPTIONS --no-compress)

# The font's licence must travel with it. The About box shows it.
find_file(HEXFOLIO_FONT_LICENCE NAMES copyright OFL.txt DOC "The text of Lato's licence"
    PATHS /usr/share/doc/fonts-lato /usr/share/licenses/lato-fonts /usr/share/licenses/ttf-lato ${HEXFOLIO_FONT_DIR}
    NO_DEFAULT_PATH)
if(HEXFOLIO_FONT_LICENCE)
    set_source_files_properties(${HEXFOLIO_FONT_LICENCE} PROPERTIES QT_RESOURCE_ALIAS licence)
    qt_add_resources(hexfolio_resources licence PREFIX /fonts FILES ${HEXFOLIO_FONT_LICENCE})
else()
    message(WARNING "Set HEXFOLIO_FONT_LICENCE to the OFL.txt that came with Lato, so that About can show it.")
endif()
