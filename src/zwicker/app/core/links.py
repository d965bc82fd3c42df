"""Links to hand to other people, with their QR codes."""

from typing import TypedDict

from zwicker.app.core.callers import Caller


class Link(TypedDict):
    url: str
    qr: list[str]  # the code's squares, row by row, with 1 for dark
    reachable: bool  # from other devices


def link_to(caller: Caller, path: str) -> Link:
    import segno  # It is slow to import, and most starts never need it.

    url = caller.site.address + path
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "qr": rows, "reachable": caller.site.is_reachable}
