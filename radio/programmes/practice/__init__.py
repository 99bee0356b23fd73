"""Practice mode: reading stories aloud, retelling them, and rehearsing a game."""
