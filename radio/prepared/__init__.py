"""What `radio prepare` keeps for the night: the choices, and the table's own pack."""
