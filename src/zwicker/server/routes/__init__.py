"""One module for each group of routes."""

from starlette.convertors import IntegerConvertor, register_url_convertor


class _Count(IntegerConvertor):
    """For `{number:count}`. Starlette's `int` takes more digits than Python reads."""

    regex = "[0-9]{1,9}"


register_url_convertor("count", _Count())
