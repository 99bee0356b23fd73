"""The questions that come before a game."""
