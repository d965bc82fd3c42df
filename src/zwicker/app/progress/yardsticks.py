"""Which yardstick a deal's moves are held against: that of its own game, or of the nearest that has been fitted."""

from zwicker.app.house_rules.built_in import built_in
from zwicker.app.progress.fitted import FITTED
from zwicker.app.progress.rating import Yardstick
from zwicker.game.rules import Rules

_HIGHEST_CARD = 14


def has_yardstick(rules: Rules) -> bool:
    """Without a built-in rule set of their own sort, a weak player's rating could be two levels out."""
    return _sort_of(rules) in map(_sort_of, built_in().values())


def yardstick_of(rules: Rules, players: int) -> Yardstick:
    spread, *levels = FITTED[nearest_built_in(rules), players, rules.sides(players)]
    return {"levels": levels, "spread": spread}


def nearest_built_in(rules: Rules) -> str:
    own = rules.to_mapping()

    def distance(other: Rules) -> tuple[bool, int]:
        differing = (key for key, value in other.to_mapping().items() if value != own[key])
        return _sort_of(other) != _sort_of(rules), sum(key not in ("name", "partnerships") for key in differing)

    return min(built_in().values(), key=distance).name


def _sort_of(rules: Rules) -> tuple[object, ...]:
    """What decides how much there is to get wrong: the cards' values, and how freely one may build."""
    ways = () if rules.owned_builds else (rules.subtract == "none", rules.build_limit > _HIGHEST_CARD)
    return rules.face_values, ways
