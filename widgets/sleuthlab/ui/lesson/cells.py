"""Runs one of a notebook's cells, and gives what it shows as the objects themselves."""

import ast
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import lru_cache
from types import CodeType
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.core.inputtransformer2 import TransformerManager
from ipywidgets import Output, Widget

from sleuthlab.course.script import Cell

Show = Callable[[object], None]


class Printed(str):
    """What a cell has written to its standard output."""


def file_of(cell: Cell) -> str:
    """Its name in a traceback."""
    return f"<lesson cell {cell.number}>"


def new_names() -> dict[str, Any]:
    return {"__name__": "__main__", "get_ipython": get_ipython}


def run(cell: Cell, names: dict[str, Any], made: list[Widget], show: Show) -> None:
    """`made` gathers the widgets that it makes, since an `Output` has the first claim."""
    statements, last = _compiled(cell.source, file_of(cell))

    def claimed() -> bool:
        return any(isinstance(widget, Output) and widget.msg_id for widget in made)

    before = _figures()
    with _displays(names, show, claimed), redirect_stdout(_Writer(show, claimed)):
        try:
            exec(statements, names)
            value = eval(last, names) if last else None
        finally:
            plotted = [figure for figure in _figures() if figure not in before]
            for figure in plotted:
                sys.modules["matplotlib.pyplot"].close(figure)
    # What `plt.hist` gives back is of no use to a reader.
    if value is not None and (not plotted or isinstance(value, Widget)):
        show(value)
    for figure in plotted:
        show(figure)


@lru_cache(maxsize=512)
def _compiled(source: str, file: str) -> tuple[CodeType, CodeType | None]:
    try:
        tree = ast.parse(source.lstrip("\n"), file)
    except SyntaxError:  # It may have one of IPython's % lines.
        tree = ast.parse(TransformerManager().transform_cell(source), file)  # type: ignore[no-untyped-call]
    last = None
    if tree.body and isinstance(end := tree.body[-1], ast.Expr) and source.rstrip()[-1] != ";":
        last = compile(ast.Expression(end.value), file, "eval")
        del tree.body[-1]
    return compile(tree, file, "exec"), last


def _figures() -> list[Any]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return [pyplot.figure(number) for number in pyplot.get_fignums()] if pyplot else []


@contextmanager
def _displays(names: dict[str, Any], show: Show, claimed: Callable[[], bool]) -> Iterator[None]:
    shell: Any = get_ipython()
    if shell is None:
        names.setdefault("display", lambda *things: [*map(show, things)] and None)
        yield
        return
    formatter = shell.display_formatter
    usual = formatter.format

    def format_or_show(thing: object, **options: Any) -> Any:
        if claimed():
            return usual(thing, **options)
        show(thing)
        return {}, {}

    formatter.format = format_or_show
    try:
        yield
    finally:
        with suppress(AttributeError):
            del formatter.format


class _Writer(io.TextIOBase):
    def __init__(self, show: Show, claimed: Callable[[], bool]) -> None:
        self._show, self._claimed, self._usual = show, claimed, sys.stdout

    def write(self, text: str) -> int:
        if self._claimed():
            return self._usual.write(text)
        self._show(Printed(text))
        return len(text)

    def flush(self) -> None:
        with suppress(ValueError):
            self._usual.flush()
