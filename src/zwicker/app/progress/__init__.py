"""What a player has achieved: finished deals, the rating and My progress."""
