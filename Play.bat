@echo off
rem For Windows: double-click this file.
cd /d "%~dp0"
if not exist start.py (echo Unpack the whole ZIP file first, with "Extract All". & goto done)
where /q py || (echo Install Python 3.12 from python.org first. & goto done)
py start.py play
:done
pause
