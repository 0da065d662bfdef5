hexfolio_library(hexfolio_model
    OPTIMISE 2
    TOGETHER base+hex+geometry+notation document/edits+document/dress records+records/writing storage+storage/games analysis+editing rules/wording+rules/trial
        analysis/balance+drawing/charts+exporting/reports
        drawing+drawing/text+drawing/art drawing/layers+drawing/marks drawing/page+drawing/dress
        drawing/art/svg+drawing/art/svg/syntax importing+importing/records exporting+exporting/writers
        exporting/diagrams+exporting/data exporting/pdf+exporting/press+exporting/preflight
        exporting/tiles+exporting/tokens exporting/books+exporting/workshop
    USES Qt6::Gui Qt6::Concurrent)
target_precompile_headers(hexfolio_model PRIVATE precompiled.h)
target_link_libraries(hexfolio_model PRIVATE PkgConfig::HarfBuzz PkgConfig::Qpdf PkgConfig::Lcms PNG::PNG ZLIB::ZLIB Clipper
    PkgConfig::Isal PkgConfig::Zstd GIF::GIF)
target_compile_definitions(hexfolio_model PRIVATE POINTERHOLDER_TRANSITION=4)
# A seed must give the same games on every machine, so no multiplication may be fused with an addition.
target_compile_options(hexfolio_model PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-ffp-contract=off>)

# The sanitizers' build is not optimised, which is quickest for all but the engine and the searches.
if(HEXFOLIO_SANITIZE)
    hexfolio_sources(engine engine search)
    set_source_files_properties(${engine} PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
endif()
