"""The `zwicker` command. Each subcommand has a module, which imports what is heavy only when it runs."""

import io
import sys

import typer

from zwicker.cli import arena, backup, bench, moves, replay, review, rules, serve
from zwicker.game.errors import InputError
from zwicker.text.language import terminal_language

app = typer.Typer(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})
app.callback(invoke_without_command=True)(serve.open_table)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(rules.rules)
app.command()(moves.moves)
app.command()(replay.replay)
app.command()(review.review)
app.command()(arena.arena)
app.command()(bench.bench)


def main() -> None:
    """Run the command. A mistake in the input ends it with one line that names the cause."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal has suit symbols.
    try:
        sys.exit(app(standalone_mode=False))
    except InputError as error:
        cause = terminal_language().reason(error.reason)
    except typer.Abort:
        sys.exit(130)
    except Exception as error:
        # Typer's usage errors: their base class has no public name that holds across its versions.
        if not hasattr(error, "format_message"):
            raise
        cause = error.format_message()
    print("zwicker:", *cause.split(), file=sys.stderr)
    sys.exit(2)
