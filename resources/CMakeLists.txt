set(data ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/flipside.desktop DESTINATION ${data}/applications)
install(FILES desktop/games.flipside.Flipside.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/flipside-mime.xml DESTINATION ${data}/mime/packages RENAME flipside.xml)
install(FILES icons/flipside.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

set(made "")
foreach(page flipside.6 flipside-cli.6)
    file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz FORMAT raw COMPRESSION GZip
         PATHS ${CMAKE_CURRENT_SOURCE_DIR}/desktop/${page})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS desktop/${page})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()

# For desktops and software centres that cannot scale an icon.
find_program(RSVG_CONVERT rsvg-convert)
if(RSVG_CONVERT)
    foreach(size 48 64 128 256)
        set(icon ${CMAKE_CURRENT_BINARY_DIR}/flipside-${size}.png)
        add_custom_command(OUTPUT ${icon} DEPENDS icons/flipside.svg
                           COMMAND ${RSVG_CONVERT} -w ${size} -o ${icon}
                                   ${CMAKE_CURRENT_SOURCE_DIR}/icons/flipside.svg)
        install(FILES ${icon} DESTINATION ${data}/icons/hicolor/${size}x${size}/apps
                RENAME flipside.png)
        list(APPEND made ${icon})
    endforeach()
    add_custom_target(flipside_icons DEPENDS ${made})
    add_dependencies(flipside flipside_icons)
endif()
