"""The players' questions after a story, and the answers that they get."""
