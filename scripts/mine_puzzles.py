"""Mines the puzzles from seeded games: `uv run python scripts/mine_puzzles.py`.

It only fills the shelves up. The puzzles that are there keep their lines and places, since progress and days name them.
"""

from mining.shelving import mine, written

from zwicker.coach.puzzles import FILE, id_of, shelves
from zwicker.game.rules import PRESETS


def main() -> None:
    collection = {label: dict(lines) for label, lines in shelves().items()}
    try:
        for name in PRESETS:
            for label, line in mine(name, collection):
                collection.setdefault(label, {})[id_of(name, label.kind, line)] = line
            print(f"{name}: {sum(map(len, collection.values()))} puzzles so far", flush=True)
    finally:  # What an interrupted run has found is kept.
        FILE.write_text(written(collection), "ascii")


if __name__ == "__main__":
    main()
