"""Tells whose voice an utterance is in, by its speaker embedding."""
