"""How words become commands: one normaliser, the table of verbs, and the grammar."""
