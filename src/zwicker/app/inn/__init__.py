"""Prize evenings with the regulars, and the seasons that lead from the village inn to the championship."""
