#!/bin/sh
# For macOS: double-click this file.
cd "$(dirname "$0")" && exec python3 start.py play
