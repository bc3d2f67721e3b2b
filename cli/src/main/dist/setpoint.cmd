@echo off
rem Runs Setpoint from an unpacked distribution. JAVA_HOME picks the runtime; SETPOINT_OPTS adds JVM options.
setlocal
set "SETPOINT_JAVA=java"
if defined JAVA_HOME set "SETPOINT_JAVA=%JAVA_HOME%\bin\java"
"%SETPOINT_JAVA%" -Xlog:disable -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:+UseSerialGC -Xmn16m %SETPOINT_OPTS% -jar "%~dp0..\lib\setpoint.jar" %*
exit /b %ERRORLEVEL%
