"""A teacher's own notebooks, in `dashboards` in the data folder. It is read afresh each time."""

import json
import os
import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbformat import NotebookNode

from sleuthlab import folders
from sleuthlab.refusal import Refused
from sleuthlab.serve import sheets
from sleuthlab.text import decode, file_size, one_line

FOLDER = "dashboards"
EXAMPLE = "teacher/class_data.ipynb"
MAX_BYTES = 20_000_000

_format: Any = nbformat


class Listed(NamedTuple):
    name: str
    title: str
    broken: bool = False


def folder() -> Path:
    return folders.home() / FOLDER


def find(name: str) -> Path | None:
    """It is looked for in the listing, so no address can lead outside the folder."""
    return _files().get(unicodedata.normalize("NFC", name))


def listing() -> tuple[Listed, ...]:
    found = []
    for name, path in _files().items():
        try:
            status = path.stat()
        except OSError:  # It has just been moved.
            continue
        found.append(_listed(name, path, status.st_ctime_ns, status.st_mtime_ns, status.st_size))
    return tuple(sorted(found, key=lambda each: (each.title.casefold(), each.name)))


def _files() -> dict[str, Path]:
    """By the name in their address. A Mac keeps accents apart from their letters."""
    try:
        paths = [path for path in sorted(folder().iterdir()) if path.suffix == ".ipynb"]
    except OSError:
        return {}
    return {
        unicodedata.normalize("NFC", os.fsencode(path.name).decode(errors="replace")): path
        for path in paths
        if not path.name.startswith(".") and not os.path.isdir(path)  # noqa: PTH112
    }


@lru_cache(maxsize=1000)
def _listed(name: str, path: Path, *_version: int) -> Listed:
    stem = one_line(Path(name).stem, sheets.LONGEST_TITLE)
    try:
        return Listed(name, sheets.heading(read(path).cells) or stem)
    except Refused:
        return Listed(name, stem, broken=True)


def read(path: Path) -> NotebookNode:
    """Ready for our kernel, whichever it was written in. Raises `Refused` with the cause."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Refused(f"It is over {file_size(MAX_BYTES)}. Clear its outputs, and save it.")
        if not (text := decode(path.read_bytes())).strip():
            raise Refused("The file is empty.")
        notebook = _essentials(_format.convert(_as_saved(text), 4))
    except OSError as error:
        raise Refused(f"The file cannot be read: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise Refused(
            f"The file is damaged at line {error.lineno}, or is not a notebook. Save it again "
            "from JupyterLab."
        ) from None
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
        nbformat.ValidationError,
    ):
        raise Refused("The file is not a Jupyter notebook. Save it from JupyterLab.") from None
    return notebook


def _as_saved(text: str) -> Any:
    json.loads(text)  # nbformat's own error does not say where.
    return _format.reader.reads(text)


def _essentials(saved: Any) -> NotebookNode:
    """Without its outputs, or the small faults of other editors, at which Voila would hang."""
    language = saved.metadata.get("kernelspec", {}).get("language") or "python"
    if not language.lower().startswith("python"):
        raise Refused(f"It is written in {one_line(language, 30)}, and a dashboard needs Python.")
    cells = []
    for cell in saved.cells:
        extra = {"attachments": cell.attachments} if cell.get("attachments") else {}
        make = getattr(_format.v4, f"new_{cell.cell_type}_cell")
        tags = list(dict.fromkeys(cell.get("metadata", {}).get("tags", ())))
        cells.append(make(cell.source, metadata=NotebookNode(tags=tags), **extra))  # type: ignore[no-untyped-call]
    notebook: NotebookNode = _format.v4.new_notebook(cells=cells)
    notebook.metadata.kernelspec = sheets.KERNEL
    return notebook


def start(title: str) -> Path:
    """Copy the example, to open at any class of this title. It overwrites nothing."""
    title = one_line(title, sheets.LONGEST_TITLE)
    if not (stem := "_".join(re.findall(r"[^\W_]+", title.lower()))[:50]):
        raise Refused("A dashboard's title needs a letter or a number in it.")
    notebook = _format.read(folders.packaged("notebooks") / EXAMPLE, 4)
    first = notebook.cells[0]
    first.source = f"# {title}\n" + first.source.partition("\n")[2]
    notebook.metadata.title = title
    code = notebook.cells[1]
    quoted = json.dumps(title, ensure_ascii=False)
    code.source = code.source.replace('OPEN_AT = ""', f"OPEN_AT = {quoted}")
    del notebook.cells[-1]  # It says how to make a copy.
    path = folder() / f"{stem}.ipynb"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            raise Refused(f"{path} is there already. Give the new one another title.")
        with path.open("x", encoding="utf-8") as file:
            _format.write(notebook, file)
    except OSError as error:
        raise Refused(f"{path} cannot be written: {error.strerror}.") from None
    return path
