"""Decides what becomes of each utterance. `rules.py` has the rules, in order."""
