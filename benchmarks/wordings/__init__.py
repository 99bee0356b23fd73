"""How much of what a flustered facilitator might say is obeyed."""
