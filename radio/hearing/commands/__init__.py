"""Joins pieces of speech into utterances, and finds the command in each."""
