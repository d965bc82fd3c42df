"""The catalogue is the one list of features, so a module that it lacks would be offered by no host."""

import re
from pathlib import Path

import zwicker
from zwicker.app import catalogue

PACKAGE = Path(zwicker.__file__).parent


def test_every_module_that_declares_something_is_in_the_catalogue():
    declaring = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        for path in PACKAGE.rglob("*.py")
        if re.search(r"^@(operation|page|download)\b", path.read_text("utf-8"), re.MULTILINE)
    }
    assert declaring == {module.__name__ for module in (catalogue, *catalogue.FEATURES)}
