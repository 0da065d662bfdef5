hexfolio_library(hexfolio_views
    OPTIMISE 1
    TOGETHER widgets+widgets/form+session+canvas tools+tools/board+tools/setups+tools/diagrams
        panels+panels/board+panels/setups panels/diagrams+panels/print+panels/book tools/rules+panels/rules tools/decor+panels/decor tools/analysis+panels/analysis dialogs+workspaces
    USES hexfolio_model Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(hexfolio_views PRIVATE precompiled.h)
