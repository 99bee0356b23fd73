"""The answers to the questions before a game: their phrases, and the numbers in them."""
