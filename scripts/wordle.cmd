@echo off
rem Plays Terminal Wordle from this clone on Windows, building it first if the sources have changed.
setlocal DisableDelayedExpansion
set "root=%~dp0.."
set "app=%root%\target\windows"
set "java=java"
if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
"%java%" -cp "%app%\wordle.jar" terminalwordle.cli.BuildStamp check "%root%" "%app%\built" >nul 2>&1
if errorlevel 1 call :build
if errorlevel 1 exit /b 1
rem Without "call", which would expand the player's arguments a second time. It does not return.
"%app%\wordle.cmd" %*

:build
call "%root%\scripts\lib\tools.cmd"
if errorlevel 1 exit /b 1
echo Building Terminal Wordle; this happens only when the sources have changed... 1>&2
rem A folder of its own, since two launches may build at once.
set "work=target\jar-%random%%time:~-2%"
pushd "%root%"
if not exist target\windows mkdir target\windows
call mvn -B -q "-Dstyle.color=never" "-Dmaven.test.skip=true" "-Doutput.folder=%work%" package <nul >"%work%.log" 2>&1
if errorlevel 1 goto build_failed
move /y "%work%\wordle.jar" target\windows\wordle.jar >nul 2>&1
if exist "%work%\wordle.jar" goto jar_in_use
copy /y scripts\lib\launcher.cmd target\windows\wordle.cmd >nul
"%java%" -cp target\windows\wordle.jar terminalwordle.cli.BuildStamp note . target\windows\built
set "status=0"
goto tidy

:build_failed
type "%work%.log" 1>&2
echo wordle: the build failed; Maven's output is above, and it needs the network the first time 1>&2
set "status=1"
goto tidy

:jar_in_use
echo wordle: cannot finish building while the game runs in another window; quit that one first 1>&2
set "status=1"

:tidy
if exist "%work%" rmdir /s /q "%work%"
del "%work%.log"
popd
exit /b %status%
