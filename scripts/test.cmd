@echo off
rem Runs the tests on Windows, where those that need a Unix shell are skipped. Arguments go to Maven.
setlocal DisableDelayedExpansion
call "%~dp0lib\tools.cmd"
if errorlevel 1 exit /b 1
pushd "%~dp0.."
call mvn -B --no-transfer-progress test %*
set "status=%errorlevel%"
popd
exit /b %status%
