"""The settings of the search, which travel with a bot's weights. benchmarks/master.py measures what each adds."""

from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from typing import Any

from zwicker.game.errors import N_, InputError, excerpt, unknown_name


def _setting(default: float, least: float, most: float) -> Any:
    return field(default=default, metadata={"range": (least, most)})


@dataclass(frozen=True)
class Settings:
    """The defaults are those that training writes."""

    candidates: int = _setting(8, 1, 32)  # the best-rated moves that are tried, at least
    prior_worlds: float = _setting(16.0, 0, 1000)  # A move's rating counts as so many worlds, so it fades in time.
    # These turn a network's output into log-odds: in playouts, and in explaining the moves that were seen.
    sharpness: float = _setting(5.0, 0, 100)
    belief: float = _setting(1.0, 0, 100)
    plain_sharpness: float = _setting(1.5, 0, 100)
    plain_belief: float = _setting(1.0, 0, 100)
    # Among three or four sides little of the last stage is solved, and a sharp network would repeat its miscounts.
    solo_last_sharpness: float = _setting(1.2, 0, 100)
    whim: float = _setting(0.08, 0.001, 1)  # Nobody plays just like a network, so any move may have been a whim.
    # The chance that somebody plays plainly, before any move is seen. To take a good player for a plain one costs more
    # than the opposite, so it is low, and their moves have to show it.
    plain_players: float = _setting(0.1, 0, 1)
    horizon: int = _setting(1, 0, 5)  # rounds after which the outlook network judges a playout; 0 is the stage's end
    open_rounds: int = _setting(2, 0, 2)  # So many last rounds are solved in each playout, as if all hands lay open.

    @staticmethod
    def of(texts: dict[str, Any]) -> "Settings":
        """Reads them from a file's metadata. A setting that is missing has its default."""
        names, found = [setting.name for setting in fields(Settings)], {}
        for key in sorted(texts.keys() - names):
            if get_close_matches(key.lower(), names, cutoff=0.8):  # Other metadata is the author's own business.
                raise unknown_name(N_("There is no setting “{name}”. Did you mean “{nearest}”?"), key, names)
        for setting in fields(Settings):
            text, (least, most) = str(texts.get(setting.name, setting.default)), setting.metadata["range"]
            template = N_("The setting {name} must be a number from {low} to {high}, not “{value}”.")
            error = InputError("bad_weights", template, name=setting.name, low=least, high=most, value=excerpt(text))
            try:
                number = found[setting.name] = int(text) if setting.type is int else float(text)
            except ValueError:
                raise error from None
            if not least <= number <= most:
                raise error
        return Settings(**found)  # type: ignore[arg-type]
