"""A request that is turned down."""

from zwicker.game.errors import N_, InputError


class Refusal(InputError):
    """With its HTTP status. Any other InputError answers 422."""

    def __init__(self, status: int, code: str, template: str, /, **values: object) -> None:
        super().__init__(code, template, **values)
        self.status = status
        self.retry_after: int | None = None


def no_table() -> Refusal:
    return Refusal(404, "no_table", N_("There is no such table."))
