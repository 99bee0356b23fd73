"""Cuts the microphone's sound into pieces of speech, and measures them."""
