# What `cmake --install` and `cpack` deliver.
include(GNUInstallDirs)

set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)
set(man ${PROJECT_SOURCE_DIR}/packaging/man)

install(TARGETS alea-cli)
install(FILES ${man}/alea-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/alea)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/alea RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/alea)

if(ALEA_GUI)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(TARGETS alea)
    install(FILES ${man}/alea.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${linux}/org.alea.Alea.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${linux}/org.alea.Alea.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ${linux}/org.alea.Alea.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/alea.svg DESTINATION ${icons}/scalable/apps
        RENAME org.alea.Alea.svg)
    foreach(size 48 128 256)
        install(FILES resources/icons/alea-${size}.png DESTINATION ${icons}/${size}x${size}/apps
            RENAME org.alea.Alea.png)
    endforeach()
    # dpkg-shlibdeps finds the libraries, but not plugins and data.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "libqt6svg6, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, hicolor-icon-theme")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME alea)
set(CPACK_PACKAGE_CONTACT "Alea maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A wheel for any list, a calculator for dice formulas and AnyDice programs,
and a character sheet with checks and fights for The Dark Eye (DSA 4.1 and 5).
Includes alea-cli.")
include(CPack)
