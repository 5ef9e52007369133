@echo off
rem Plays the Terminal Wordle in this folder, on Windows.
setlocal DisableDelayedExpansion
set "java=java"
if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
rem An older Java would answer with a stack trace.
"%java%" --dry-run -jar "%~dp0wordle.jar" >nul 2>&1
if errorlevel 1 goto no_java
"%java%" -Xmx2g -Xms16m -XX:+UseSerialGC -XX:-UsePerfData -jar "%~dp0wordle.jar" %*
exit /b %errorlevel%

:no_java
echo wordle: Java is missing or too old; install a JDK, version 17 or newer 1>&2
exit /b 1
