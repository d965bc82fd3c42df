"""Ids, device cookies and seats' tokens. The database holds only hashes of the secrets."""

import hashlib
import hmac
import secrets
from dataclasses import replace

from zwicker.store.table import Seat


def new_id() -> str:
    return secrets.token_hex(12)


def id_for(cookie: str, key: str) -> str:
    """The id of what a device makes under a key of its page's choice. A request that is repeated gets the same."""
    return _derived(cookie, f"made {key}")[:24] if key else new_id()


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue_token(seat: Seat, cookie: str | None) -> tuple[Seat, str]:
    """Returns the seat under a new token, and that token. Any earlier token stops working."""
    salt = new_id()
    token = _derived(cookie, salt) if cookie else new_secret()
    device = hashed(cookie) if cookie else None
    return replace(seat, token_hash=hashed(token), device=device, salt=salt, moving_hash=None, moving_until=0), token


def token_for(seat: Seat, cookie: str | None) -> str | None:
    """The seat's token, if the seat is this cookie's. It is derived from the cookie, so it need not be stored."""
    return _derived(cookie, seat.salt) if cookie and seat.salt and seat.device == hashed(cookie) else None


def _derived(cookie: str, salt: str) -> str:
    return hmac.new(cookie.encode(), salt.encode(), "sha256").hexdigest()
