"""`radio check`: finding the outputs, and learning the operator's voice."""
