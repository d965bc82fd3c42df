"""The parts of scripts/mine_puzzles.py."""
