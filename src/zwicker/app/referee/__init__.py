"""The referee for a game with real cards."""
