"""`zwicker backup`"""

from pathlib import Path
from typing import Annotated

import typer

from zwicker.cli.options import DataOption, data_folder
from zwicker.text.language import terminal_language


def backup(file: Annotated[Path, typer.Argument(help="Where the copy goes.")], data: DataOption = None) -> None:
    """Copy the database into one file. The server may keep running."""
    from zwicker.store.backup import back_up

    _ = terminal_language()
    tables = back_up(data_folder(data), file)
    print(_.ngettext("{n} table is saved in {path}", "{n} tables are saved in {path}", tables, path=file))
