"""Trains an adapter that fits Whisper tiny to short commands across a room.

docs/development/training.md has the commands.
"""
