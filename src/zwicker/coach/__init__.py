"""Help for a player, always from their own view."""
