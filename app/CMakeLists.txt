add_executable(flipside desktop/main.cpp)
target_link_libraries(flipside PRIVATE flipside_desktop)

flipside_sources(sources cli)
add_executable(flipside-cli ${sources})
target_link_libraries(flipside-cli PRIVATE flipside_core)
target_precompile_headers(flipside-cli REUSE_FROM flipside_core)

flipside_sources(sources train)
add_executable(flipside-train ${sources})
target_link_libraries(flipside-train PRIVATE flipside_core flipside_fitting)
target_precompile_headers(flipside-train REUSE_FROM flipside_core)

install(TARGETS flipside flipside-cli)

add_library(flipside_tones STATIC sound/tones.cpp)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    add_executable(flipside-sound sound/main.cpp)
    target_link_libraries(flipside-sound PRIVATE flipside_tones Qt6::Multimedia Threads::Threads)
    add_dependencies(flipside flipside-sound)
    install(TARGETS flipside-sound DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/flipside)
endif()
