@echo off
rem Fails with one line unless there is a JDK and Maven to build with.
setlocal DisableDelayedExpansion
set "javac=javac"
if exist "%JAVA_HOME%\bin\javac.exe" set "javac=%JAVA_HOME%\bin\javac.exe"
"%javac%" --release 17 -version >nul 2>&1
if errorlevel 1 goto no_jdk
call mvn -version >nul 2>&1
if errorlevel 1 goto no_maven
exit /b 0

:no_jdk
echo wordle: the JDK is missing or too old; install a JDK, version 17 or newer 1>&2
exit /b 1

:no_maven
echo wordle: Maven is not installed; install version 3.8 or newer, and put it on the PATH 1>&2
exit /b 1
