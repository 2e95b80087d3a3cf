"""`sleuthlab new`: a lesson of a teacher's own, which is the starter or a copy of another."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sleuthlab import data, folders
from sleuthlab.course.outline import read_outline
from sleuthlab.course.pictures import renamed_in
from sleuthlab.course.plans import load_plan, plan_file
from sleuthlab.course.questions import file_of, load_questions
from sleuthlab.course.route import SHORT_PRACTICE
from sleuthlab.course.script import LONG_ONLY, LONGEST_TITLE, read_script, retitled, top_heading
from sleuthlab.course.syllabus import FIRST_OWN, LAST, LESSONS, own_folder
from sleuthlab.refusal import Refused
from sleuthlab.text import decode, one_line

_STARTER = Path(__file__).with_name("starter")
# An empty file for each number given out. Learners' work outlasts a deleted lesson, and would be
# taken for work on the next one to have its number.
_GIVEN_OUT = ".numbers"
_NUMBERED = re.compile(r"(?:questions_|plan_)?([0-9]{1,4})(?![0-9])")
_TABLE = re.compile(r"^(?=\[\[?\w+\])", re.M)
_LONGEST_SLUG = 50


def start(title: str, source: int | None = None, short: bool = False) -> list[Path]:
    """Write its files, and give their paths. It overwrites nothing. `short` cuts a copy."""
    if len(title := one_line(title, LONGEST_TITLE + 1)) > LONGEST_TITLE:
        raise Refused(f"a lesson's title has at most {LONGEST_TITLE} characters.")
    if not (slug := "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower())))):
        raise Refused("a lesson's title needs a letter or a number in it.")
    if short and source is None:
        raise Refused("--short cuts a copy of a lesson, so it needs --from.")
    try:
        notebook, questions, plan = _starter() if source is None else _copy_of(source)
        if short:
            # The plan's timings are those of the whole lesson.
            notebook, questions, plan = _fewer_steps(notebook), _fewer_questions(questions), ""
        number = _free_number()
        texts = {
            own_folder() / f"{number}_{slug[:_LONGEST_SLUG].rstrip('_')}.ipynb": _renewed(
                notebook, title, number, source
            ),
            data.own_folder() / file_of(number): questions
            and f'# The questions of Lesson {number}, "{title}".\n{questions}',
            data.own_folder() / plan_file(number): plan
            and f'# The plan of Lesson {number}, "{title}".\n{plan}',
        }
        texts = {path: text for path, text in texts.items() if text}
        _write_all({own_folder() / _GIVEN_OUT / str(number): "", **texts})
    except data.DataError as error:
        raise Refused(f"{error}.") from None
    except OSError as error:
        raise Refused(f"{error.filename} cannot be written: {error.strerror}.") from None
    return list(texts)


def _starter() -> tuple[str, str, str]:
    return _read(_STARTER / "lesson.ipynb"), _read(_STARTER / "questions.toml"), ""


def _copy_of(number: int) -> tuple[str, str, str]:
    """Its notebook, questions and plan, as learners get them now."""
    if not (entry := LESSONS.get(number)):
        raise Refused(f"there is no Lesson {number}. There are {', '.join(map(str, LESSONS))}.")
    if not read_script(entry.path).sections:
        raise Refused(f"{entry.path} has no steps to copy.")
    # A mistake is named in the file that has it, and not passed on.
    read_outline(number, None, strict=True)
    load_questions(number, packaged=False)
    plan = _read(data.locate(plan_file(number))) if load_plan(number) else ""
    questions = _untitled(_questions(number))
    for old, new in renamed_in(number).items():
        questions = re.sub(rf"""(\bkind\s*=\s*["']){old}\b""", rf"\g<1>{new}", questions)
    return _read(entry.path), questions, _untitled(plan)


def _questions(number: int) -> str:
    """Ours stand wherever a teacher's file has none, and a new number has none of ours."""
    name = file_of(number)
    ours = _read(folders.packaged("lesson_data") / name) if data.is_packaged(name) else ""
    if not (own := data.replaced(name)):
        return ours
    text = _read(own)
    return "\n".join([text, *_lacking(tomllib.loads(text), ours)])


def _lacking(has: dict[str, Any], ours: str) -> Iterator[str]:
    predicted = {each["id"] for each in has.get("prediction", ())}
    for block in _TABLE.split(ours)[1:]:
        [(kind, content)] = tomllib.loads(block).items()
        if content[0]["id"] not in predicted if kind == "prediction" else not has.get(kind):
            yield block.rstrip() + "\n"


def _fewer_steps(text: str) -> str:
    notebook, kept = json.loads(text), []
    cut_below = 0  # The level of a long-only heading, which takes all that is under it.
    for cell in notebook["cells"]:
        level = cell["cell_type"] == "markdown" and top_heading("".join(cell.get("source", "")))
        if level and (level <= cut_below or not cut_below):
            cut_below = level if LONG_ONLY in cell.get("metadata", {}).get("tags", ()) else 0
        if not cut_below:
            kept.append(cell)
    return json.dumps({**notebook, "cells": kept})


def _fewer_questions(toml: str) -> str:
    kept, practice = [], 0
    for block in _TABLE.split(toml):
        asked = tomllib.loads(block)["question"] if block.startswith("[[question]]") else []
        is_practice = any(each.get("stage", "practice") == "practice" for each in asked)
        practice += is_practice
        if not is_practice or practice <= SHORT_PRACTICE:
            kept.append(block)
    return "".join(kept)


def _untitled(toml: str) -> str:
    """Without the comments that name the first lesson, or say to make a copy."""
    title = r"\A# The (?:questions of|plan of|teacher's plan for) Lesson .*\n"
    advice = r"To change them, copy this file .*\n# copy\. "
    return re.sub(advice, "", re.sub(title, "", toml))


def _renewed(text: str, title: str, number: int, source: int | None) -> str:
    """With no outputs, which would show the old title and number."""
    notebook, titled = json.loads(text), False
    for cell in notebook["cells"]:
        words = "".join(cell.get("source", ""))
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
            words = re.sub(rf"\bLesson\((?:number=)?{source}\)", f"Lesson({number})", words)
        elif cell["cell_type"] == "markdown":
            words = words.replace("questions_NNN.toml", file_of(number))
            if not titled and (changed := retitled(words, title)):
                words, titled = changed, True
        cell["source"] = words.splitlines(keepends=True)
    if not titled:
        heading = {"cell_type": "markdown", "metadata": {}, "source": [f"# {title}"]}
        with_ids = notebook.get("nbformat_minor", 0) >= 5
        notebook["cells"].insert(0, heading | ({"id": f"title-{number}"} if with_ids else {}))
    notebook.get("metadata", {}).pop("widgets", None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _free_number() -> int:
    used = set(LESSONS)
    for folder in own_folder(), own_folder() / _GIVEN_OUT, data.own_folder():
        with suppress(FileNotFoundError):
            used |= {int(at[1]) for path in folder.iterdir() if (at := _NUMBERED.match(path.name))}
    if not (free := set(range(FIRST_OWN, LAST + 1)) - used):
        raise Refused(f"every number from {FIRST_OWN} to {LAST} has been used.")
    return min(free)


def _read(path: Path) -> str:
    return decode(path.read_bytes())


def _write_all(texts: dict[Path, str]) -> None:
    """All of them, or none."""
    made: list[Path] = []
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", errors="replace") as file:
                made.append(path)
                file.write(text)
    except OSError:
        for path in made:
            path.unlink(missing_ok=True)
        raise
