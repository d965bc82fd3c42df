"""Score sheets for matches with real cards."""
