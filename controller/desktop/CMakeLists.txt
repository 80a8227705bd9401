flipside_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(flipside_desktop STATIC ${sources})
target_link_libraries(flipside_desktop PUBLIC flipside_core flipside_view Qt6::PrintSupport)
target_precompile_headers(flipside_desktop PRIVATE
    <QAction> <QApplication> <QDialog> <QGraphicsItem> <QGraphicsScene> <QGraphicsView> <QLabel>
    <QMainWindow> <QMenu> <QPainter> <QPushButton> <QSettings> <QTableView> <QThreadPool> <QTimer>
    <QVariantAnimation> <random>)
