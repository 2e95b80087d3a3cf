"""Catches what a notebook's code prints and displays.

A page fills an `Output` widget only while the kernel is answering it. Our steps run, and our work
is put back, just after that. So meanwhile Python fills those itself.
"""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Output, Widget

Show = Callable[[object], None]


class Printed(str):
    """What has been written to the standard output."""


@contextmanager
def redirected(widgets: Callable[[], Iterable[Widget]], show: Show) -> Iterator[None]:
    """To whichever of `widgets` is an `Output` in use, or else to `show`, as the object itself."""

    def in_use() -> Output | None:
        return next((each for each in widgets() if isinstance(each, Output) and each.msg_id), None)

    def write(text: str) -> None:
        if output := in_use():
            output.append_stdout(text)
        else:
            show(Printed(text))

    def format_or_show(thing: object, **options: Any) -> Any:
        if in_use():
            return usual(thing, **options)
        show(thing)
        return {}, {}

    def publish(data: dict[str, Any], metadata: object = None, **_: object) -> None:
        if output := in_use():
            output.outputs += ({"output_type": "display_data", "data": data, "metadata": {}},)

    def clear(wait: bool = False) -> None:
        if output := in_use():
            output.outputs = ()

    shell: Any = get_ipython()
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(_Writer(write)))
        if shell:
            usual = partial(type(shell.display_formatter).format, shell.display_formatter)
            stack.enter_context(_swapped(shell.display_formatter, "format", format_or_show))
            stack.enter_context(_swapped(shell.display_pub, "publish", publish))
            stack.enter_context(_swapped(shell.display_pub, "clear_output", clear))
        yield


@contextmanager
def _swapped(owner: object, name: str, stand_in: object) -> Iterator[None]:
    usual = getattr(owner, name)
    setattr(owner, name, stand_in)
    try:
        yield
    finally:
        setattr(owner, name, usual)


class _Writer(io.TextIOBase):
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write

    def write(self, text: str) -> int:
        self._write(text)
        return len(text)
