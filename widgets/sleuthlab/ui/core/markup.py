"""htpy's elements as text. htpy's own way takes five times as long, and a click waits for it."""

from collections.abc import Callable

from htpy import Element, Node, fragment
from markupsafe import Markup, escape


def markup(node: Node) -> str:
    """The same as `str(fragment[node])`."""
    chunks: list[str] = []
    _write(node, chunks.append)
    return "".join(chunks)


def _write(node: Node, put: Callable[[str], None]) -> None:
    if type(node) is Element:
        put(f"<{node._name}{node._attrs}>")
        _write(node._children, put)
        put(f"</{node._name}>")
    elif isinstance(node, (list, tuple, map)):
        for child in node:
            _write(child, put)
    elif type(node) is Markup:
        put(node)
    elif type(node) is str or type(node) is int:
        put(escape(node))
    elif node is not None and node is not False:
        put(str(fragment[node]))
