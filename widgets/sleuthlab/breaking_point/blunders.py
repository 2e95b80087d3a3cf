"""What a learner is told when their bot goes wrong: their own line, and none of ours."""

import contextlib
import io
import linecache
import reprlib
import sys
import sysconfig
import textwrap
import traceback
from pathlib import Path
from random import Random
from types import FrameType
from typing import Any, TypeGuard

from sleuthlab.breaking_point.bots.playbook import Bot
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.reasons import NOT_A_MOVE
from sleuthlab.breaking_point.view import View
from sleuthlab.data import DataError

_WIDTH = 88
_LIBRARIES = (
    Path(__file__).parents[1],
    *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib")),
)


class BotError(ValueError):
    """A bot cannot be loaded, or has gone wrong. The message is all that its writer needs."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return str(self).splitlines()


def ask(bot: Bot, view: View, rng: Random) -> Move | list[str]:
    """The bot's move, or else the lines that say what went wrong."""
    before = rng.getstate()
    try:
        answer: object = bot(view, rng)
    except DataError:
        raise
    except (Exception, SystemExit) as error:
        return crash(error)
    if _is_legal(answer, view):
        return view.legal_moves[view.legal_moves.index(answer)]
    return bad_answer(answer, bot, view, before)


def _is_legal(answer: object, view: View) -> TypeGuard[Move]:
    # Only a move is compared, since an array would refuse to be.
    return isinstance(answer, Move) and answer in view.legal_moves


def crash(error: BaseException) -> list[str]:
    """The error, and the last line of the learner's that it passed through."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    words = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
        words = error.msg
    what = f"It raised {type(error).__name__}: {words:.400}".removesuffix(": ")
    return [what, *_quote([place for place in places if _is_learners(place[0])])]


def bad_answer(answer: object, bot: Bot, view: View, rng_state: tuple[Any, ...]) -> list[str]:
    """What is wrong with the answer, and the line of the learner's that returned it."""
    why_not = view.why_not(answer) if isinstance(answer, Move) else NOT_A_MOVE
    if why_not != NOT_A_MOVE:
        what = f'It chose "{answer}", which is not legal now. {why_not}'
    elif answer is None:
        what = "It returned None, which is not a move. Is a `return` missing?"
    else:
        what = f"It returned {reprlib.repr(answer)}, which is not one of the legal moves."
    return [what, *_quote(_returns(answer, bot, view, rng_state))]


def report(who: str, when: str, blunder: list[str], view: View) -> BotError:
    lines = [
        f"{who} went wrong in {when}, on turn {view.turn}.",
        *blunder,
        "",
        "The position:",
        *(_indented(line) for line in _position(view)),
        "The legal moves:",
        *(_indented(str(move)) for move in view.legal_moves),
    ]
    return BotError("\n".join(lines))


def _returns(
    answer: object, bot: Bot, view: View, rng_state: tuple[Any, ...]
) -> list[tuple[str, int]]:
    """Ask the bot again and watch where such an answer comes from. Watching every move is slow."""
    places = []

    def watch(frame: FrameType, event: str, value: object) -> None:
        file = frame.f_code.co_filename
        if event == "return" and type(value) is type(answer) and _is_learners(file):
            places.append((file, frame.f_lineno))

    rng, profiler = Random(), sys.getprofile()
    rng.setstate(rng_state)
    with contextlib.redirect_stdout(io.StringIO()):
        sys.setprofile(watch)
        try:
            again = bot(view, rng)
        except (Exception, SystemExit):
            return []
        finally:
            sys.setprofile(profiler)
    return [] if _is_legal(again, view) else places


def _is_learners(file: str) -> bool:
    return not file.startswith("<frozen") and not any(map(Path(file).is_relative_to, _LIBRARIES))


def _quote(places: list[tuple[str, int]]) -> list[str]:
    if not places:
        return []
    file, number = places[-1]
    source = linecache.getline(file, number).strip()
    # A notebook's cell has a made-up file name, which would mean nothing to its writer.
    where = f"line {number} of {Path(file).name if Path(file).is_file() else 'your code'}"
    return [f"Look at {where}:", f"    {source:.200}"] if source else [f"Look at {where}."]


def _position(view: View) -> list[str]:
    def listed(things: tuple[object, ...], between: str = ", ") -> str:
        return between.join(map(str, things)) or "none"

    rooms = tuple(f"{w.room} {view.total(w.room)} of {w.breaking_point}" for w in view.witnesses)
    lines = [
        f"Hand: {listed(view.hand)}",
        f"Melds: {listed(view.melds, '; ')}",
        f"Rival's melds: {listed(view.rival_melds, '; ')}",
        f"Points in each room: {listed(rooms)}",
        f"Clues: {listed(view.clues)}",
        f"Top discard: {listed(view.discards[-1:])}",
    ]
    if (attempt := view.attempt) and attempt.rolls:
        roll = f"{attempt.rolls[-1]} in the {attempt.room} room, where {attempt.gap} was needed"
        lines.append(f"Last roll: {roll}")
    return lines


def _indented(line: str) -> str:
    return textwrap.fill(line, _WIDTH, initial_indent="  ", subsequent_indent="    ")
