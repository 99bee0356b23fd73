"""The speech recognisers, behind one interface."""
