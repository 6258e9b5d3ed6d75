@echo off
rem Runs Sledlens from an unpacked archive on Windows. The first call makes the class-data archive.
setlocal
set "JAVA_TOOL_OPTIONS="
set "_JAVA_OPTIONS="
set "server=%~dp0..\server"
set "archive=%server%\sledlens.jsa"
set java="%server%\runtime\bin\java.exe" "@%server%\jvm.options" -cp "%server%\sledlens.jar"

if not exist "%archive%" (
  copy /y nul "%archive%.list" && %java% "-XX:DumpLoadedClassList=%archive%.list" dev.sledlens.cli.Rehearsal && %java% -Xshare:dump -XX:+IgnoreUnrecognizedVMOptions -XX:+AOTClassLinking "-XX:SharedClassListFile=%archive%.list" "-XX:SharedArchiveFile=%archive%.new" && move /y "%archive%.new" "%archive%"
) <nul >nul 2>nul
if exist "%archive%" set java=%java% "-XX:SharedArchiveFile=%archive%" "-Dsledlens.classArchive=%archive%"
%java% dev.sledlens.cli.Main %*
