"""A race's opening and the entries of its log, each as JSON. A room stores them."""

import msgspec
from msgspec import Struct

from sleuthlab.painter.race import stock
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.painter.race.rules import Move
from sleuthlab.refusal import Refused

FORMAT = 1


class _Versioned(Struct, frozen=True):
    format: int


class Deal(_Versioned, frozen=True):
    """`cast` has a face from the line-up for each seat, in case it has no learner.

    A class's poster is in the `pile` by its id, with no drawing and no name.
    """

    computers: tuple[bool, ...]
    cast: tuple[int, ...]
    seed: int
    pile: tuple[stock.Entry, ...]
    line_up: tuple[int, ...]


class Ready(Struct, frozen=True, tag=True):
    """For the next poster."""

    seat: int


class Pace(Struct, frozen=True, tag=True):
    seat: int
    speed: Speed


class Begin(Struct, frozen=True, tag=True):
    """Everyone is ready, so the first count-in starts."""


class Nudge(Struct, frozen=True, tag=True):
    """With no clock, a seat that is being kept waiting starts one for the others."""

    seat: int


class Skip(Struct, frozen=True, tag=True):
    """Only rivals are still looking, so the clocks jump ahead."""

    seconds: float


class Buzz(Struct, frozen=True, tag=True):
    """On one screen, a seat joins the line for the faces."""

    seat: int


class Lapse(Struct, frozen=True, tag=True):
    """The first in line has not picked in time."""

    seat: int


class Overtime(Struct, frozen=True, tag=True):
    """The time is up, but for those who are in line."""


class Swap(Struct, frozen=True, tag=True):
    """In logs from before `Withdraw`: this poster took the place of one, and its claims stood."""

    entry: stock.Entry


class Withdraw(Struct, frozen=True, tag=True):
    """The poster in hand can no longer be shown. Its claims go, and this one is counted in."""

    entry: stock.Entry


Entry = Move | Ready | Pace | Begin | Nudge | Skip | Buzz | Lapse | Overtime | Swap | Withdraw

_ENTRY: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


def write(stored: Deal | Entry) -> str:
    return msgspec.json.encode(stored).decode()


def read_deal(text: str) -> Deal:
    if msgspec.json.decode(text, type=_Versioned).format > FORMAT:
        raise Refused("That race was started by a newer version of Sleuth Lab.")
    return msgspec.json.decode(text, type=Deal)


def read(text: str) -> Entry:
    return _ENTRY.decode(text)
