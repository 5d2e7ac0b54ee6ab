# CPack runs this on the staged files, to put them as Debian wants them.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)

file(COPY_FILE ${share}/doc/celwright/LICENSE ${share}/doc/celwright/copyright)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
