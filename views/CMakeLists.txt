hexfolio_library(hexfolio_views
    OPTIMISE 1
    FOLDERS widgets session tools canvas panels dialogs
    USES hexfolio_model Qt6::Widgets Qt6::Svg Qt6::PrintSupport
    PRECOMPILE <QtWidgets> <variant>)
set_target_properties(hexfolio_views PROPERTIES AUTOMOC ON)
