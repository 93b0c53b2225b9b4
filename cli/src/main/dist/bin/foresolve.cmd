@echo off
rem Runs Foresolve. FORESOLVE_JAVA_OPTIONS adds options for Java, such as -Xmx8g.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
"%java%" "@%~dp0..\lib\jvm.options" -Dforesolve.terminals=console -Djdk.console=java.base %FORESOLVE_JAVA_OPTIONS% -jar "%~dp0..\lib\foresolve.jar" %*
exit /b %errorlevel%
