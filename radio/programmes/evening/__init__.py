"""The game itself as a programme, with or without an operator."""
