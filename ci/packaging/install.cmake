# `cmake --install` and `cpack`. The program needs none of the other files to run.
include(GNUInstallDirs)

add_custom_command(TARGET mangala POST_BUILD
  COMMAND mangala completion bash > mangala.bash
  COMMAND mangala completion zsh > mangala.zsh)

set_target_properties(mangala PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS mangala)
install(FILES ${PROJECT_BINARY_DIR}/mangala.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME mangala)
# Debian's zsh looks in the first of these under /usr, and every other zsh in the second.
foreach(folder vendor-completions site-functions)
  install(FILES ${PROJECT_BINARY_DIR}/mangala.zsh
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _mangala)
endforeach()
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/mangala)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN node_modules EXCLUDE)
install(FILES README.md ${PROJECT_BINARY_DIR}/NOTICES.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The mangala maintainers")
set(CPACK_PACKAGE_VENDOR "The mangala maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Replays a board game's tutorial through its rules, and generates its site, screens and data.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
