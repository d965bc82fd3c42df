"""Which yardstick a deal's moves are held against: that of its own game, or of the nearest that has been fitted."""

from zwicker.app.house_rules.rule_sets import built_in
from zwicker.app.progress.fitted import FITTED
from zwicker.app.progress.rating import Yardstick
from zwicker.game.rules import Rules

_HIGHEST_CARD = 14


def yardstick_of(rules: Rules, players: int) -> Yardstick:
    spread, *levels = FITTED[nearest_built_in(rules), players, rules.sides(players)]
    return {"levels": levels, "spread": spread}


def nearest_built_in(rules: Rules) -> str:
    """The freer the building, the more there is to get wrong. Nothing else matters nearly as much."""
    own = rules.to_mapping()

    def distance(other: Rules) -> tuple[bool, int, int]:
        options = (key for key, value in other.to_mapping().items() if value != own[key])
        return (
            other.owned_builds != rules.owned_builds,
            0 if rules.owned_builds else abs(_ways_to_build(other) - _ways_to_build(rules)),
            sum(key not in ("name", "partnerships") for key in options),
        )

    return min(built_in().values(), key=distance).name


def _ways_to_build(rules: Rules) -> int:
    return (rules.subtract != "none") + (rules.build_limit > _HIGHEST_CARD)
