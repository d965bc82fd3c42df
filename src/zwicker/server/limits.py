"""What one client may ask of the server. The defaults suit a club of 60 behind one address."""

import ipaddress
import time
from collections.abc import Iterable
from dataclasses import dataclass, fields

from zwicker.game.errors import N_, unknown_name, whole_number
from zwicker.server.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Limits:
    """docs/hosting.md explains each."""

    request_bytes: int = 64_000
    record_bytes: int = 500_000
    message_bytes: int = 4_096
    name_length: int = 24
    requests_per_minute: int = 12_000
    tables_per_hour: int = 300
    guesses_per_hour: int = 120
    sockets_per_client: int = 400
    sockets_per_table: int = 64
    bot_tables: int = 4
    code_minutes: int = 60
    idle_seconds: int = 300
    keep_days: int = 0

    @staticmethod
    def parse(settings: Iterable[str]) -> "Limits":
        """From texts like "name_length=30"."""
        known, changes = [field.name for field in fields(Limits)], {}
        for setting in settings:
            name, _, value = setting.replace("-", "_").partition("=")
            if name not in known:
                raise unknown_name(N_("There is no limit “{name}”. Did you mean “{nearest}”?"), name, known)
            number = int(value) if value.isdecimal() and len(value) < 12 else setting.partition("=")[2]
            changes[name] = whole_number(name, number, 0 if name in ("bot_tables", "keep_days") else 1, 10**9)
        return Limits(**changes)


class Allowance:
    """So many uses in a period for each client, refilled evenly."""

    def __init__(self, uses: int, seconds: float, template: str) -> None:
        self._uses, self._seconds, self._template = uses, seconds, template
        self._full_at: dict[str, float] = {}  # when each client's allowance will be whole again

    def spend(self, client: str) -> None:
        now, cost = time.monotonic(), self._seconds / self._uses
        owed = max(self._full_at.get(client, now) - now, 0) + cost
        if owed > self._seconds + 1e-6:
            refusal = Refusal(429, "too_many", self._template)
            refusal.retry_after = int(owed - self._seconds) + 1
            raise refusal
        self._full_at[client] = now + owed

    def refund(self, client: str) -> None:
        if client in self._full_at:
            self._full_at[client] -= self._seconds / self._uses

    def tidy(self) -> None:
        now = time.monotonic()
        self._full_at = {client: moment for client, moment in self._full_at.items() if moment > now}


def client_key(address: str) -> str:
    """One household has a whole block of IPv6 addresses."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
