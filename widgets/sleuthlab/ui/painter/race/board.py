"""The race in play: the poster, the 48 faces, and each player's place along the table's edge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art import badges, poster
from sleuthlab.painter.players import Player
from sleuthlab.painter.race.rules import POSTERS, Phase, View
from sleuthlab.painter.race.table import PICK_SECONDS, Table
from sleuthlab.painter.suspects import PARTS
from sleuthlab.ui.core import clock
from sleuthlab.ui.core.controls import on_click, on_press
from sleuthlab.ui.core.parts import countdown, picture
from sleuthlab.ui.painter.pieces import avatar, suspect
from sleuthlab.ui.painter.race import results
from sleuthlab.ui.painter.race.set_up import SPEEDS

# For each number of people, as far apart as a keyboard allows, from left to right.
KEYS = {2: "AL", 3: "ABL", 4: "QCUL", 5: "QXTMP", 6: "QXTBIL", 7: "QZRVUMP"}


@dataclass
class Board:
    """One render. `do` runs an action on the table, and `stretch` makes its seconds real ones."""

    table: Table
    players: Sequence[Player]
    stretch: int
    do: Callable[[Callable[[], object]], object]

    @cached_property
    def view(self) -> View:
        return self.table.view

    def scene(self) -> Element:
        view, go_on = self.view, partial(self.do, self.table.go_on)
        return h.main(
            ".pr-race", data_key="race", data_phase=view.phase.value, data_seats=len(self.players)
        )[
            h.header(".pr-task")[
                h.div[
                    h.span(".sl-label")[f"Poster {view.turn + 1} of {POSTERS}"],
                    h.h2(aria_live="polite")[self._headline()],
                ],
                view.searching and self._nearest_dial(),
            ],
            self._poster() if view.poster else self._count_in(go_on),
            results.check(view, self.players, go_on) if view.offender else self._faces(),
            h.ol(".pr-seats", aria_label="The players")[map(self._seat, range(len(self.players)))],
        ]

    def _headline(self) -> str:
        table, view = self.table, self.view
        if view.phase is Phase.STARTING:
            return "Fingers on buzzers!" if table.buzzers else "Eyes ready!"
        if view.phase is Phase.CHECK:
            return "The check"
        if table.timing.queue:
            return f"{self.players[table.timing.queue[0]].name}, press a face!"
        if table.only_rivals_left:
            return "What will your rivals pick?"
        if view.claims:
            return f"{self.players[next(iter(view.claims))].name} has claimed. Last chance!"
        return "Know who it is? Buzz!" if table.buzzers else "Who is it? Press the face!"

    def _dial(self, left: float, span: float) -> Node:
        if not self.table.timed and self.view.searching:
            return None
        ending = clock.Timer(clock.now() + left * self.stretch, lambda: None)
        return countdown(ending, span * self.stretch)

    def _count_in(self, go_on: Callable[[], object]) -> Element:
        return h.div(".pr-count-in", data_key=f"count-in-{self.view.turn}")[
            h.p(".sl-stamp")["Now starting!"],
            self._dial(self.table.timing.left, self.view.seconds or 0),
            h.button(".sl-button", on_click("go-now", go_on), data_focus=True)["Go now"],
        ]

    def _poster(self) -> Element:
        view, shown = self.view, self.view.poster
        assert shown is not None
        grades = dict.fromkeys(PARTS) | dict(zip(PARTS, view.grades, strict=False))
        sketch = shown.drawing.picture()
        wanted = poster.wanted(sketch, shown.charge, grades, view.offender, shown.artist)
        words = f"Wanted {shown.charge}. {shown.drawing.description} by {shown.artist}."
        return h.div(".pr-poster", data_key=f"poster-{view.turn}")[
            picture(wanted.svg(), words),
            shown.by_computer and h.span(".pr-by-computer")["Computer-drawn"],
        ]

    def _faces(self) -> Element:
        queue, claimers = self.table.timing.queue, {n: s for s, n in self.view.claims.items()}
        # A second finger makes no click while the first is still on a buzzer.
        wire = on_press if self.table.buzzers else on_click
        faces = [
            h.button(
                wire(f"face-{place}", partial(self.do, partial(self.table.pick, number))),
                class_={"pr-claimed": number in claimers},
                aria_label=suspect(number).description + " Claimed." * (number in claimers),
            )[
                picture(suspect(number).svg()),
                number in claimers and avatar(self.players[claimers[number]]),
                h.span(".pr-name")[suspect(number).name],
            ]
            for place, number in enumerate(self.view.line_up)
        ]
        return h.div(
            class_=["pr-faces", {"pr-held": bool(queue)}],
            style=_coat(self.players[queue[0]]) if queue else None,
            data_key="faces",
            # Not on a face, where one Enter too many would be a claim.
            data_focus=True,
            tabindex="-1",
            role="group",
            aria_label="The suspects",
        )[faces]

    def _seat(self, seat: int) -> Element:
        table, view, player = self.table, self.view, self.players[seat]
        state, words = self._standing(seat)
        won = view.scores[seat].posters
        label = [
            avatar(player),
            h.span(".pr-who")[h.b[player.name], h.span[words]],
        ]
        place: Element = h.div(".pr-place")[label]
        if table.buzzers and not player.computer:
            key = KEYS[len(table.people)][table.people.index(seat)]
            place = h.button(
                ".pr-place.pr-buzzer",
                on_press(f"buzz-{seat}", partial(self.do, partial(table.buzz, seat)), key),
                aria_disabled=None if table.may_buzz(seat) else "true",
            )[label, (state == "picking" and self._pick_dial()) or h.kbd[key]]
        giving_up = seat in table.people and seat in view.searching
        return h.li(data_key=f"seat-{seat}", data_state=state, style=_coat(player))[
            place,
            h.div(".pr-side")[
                h.span(".pr-score", data_key=f"won-{won}")[
                    picture(badges.POSTER, "Posters won:"), h.b[won]
                ],
                giving_up
                and h.button(
                    ".pr-pass",
                    on_click(f"pass-{seat}", partial(self.do, partial(table.give_up, seat))),
                    aria_label=f"Pass for {player.name}",
                )["Pass"],
            ],
        ]

    def _nearest_dial(self) -> Node:
        """Beside "press a face", the time that matters is the picker's."""
        if any(self._standing(seat)[0] == "picking" for seat in self.table.people):
            return self._pick_dial()
        return self._dial(self.table.timing.left, self.view.seconds or 0)

    def _pick_dial(self) -> Node:
        return self._dial(self.table.timing.to_pick, PICK_SECONDS)

    def _standing(self, seat: int) -> tuple[str, str]:
        """A name for the style sheet, and words for the players."""
        view, timing, speed = self.view, self.table.timing, self.table.speeds[seat]
        if view.phase is Phase.CHECK and view.takers[-1] == seat:
            return "took", "Got it!"
        if seat in view.claims:
            return ("out", "Missed") if view.offender else ("claimed", "Getting!")
        if seat in view.passed:
            return "out", "Too slow" if seat in timing.lapsed else "Passed"
        if seat in timing.queue:
            return ("picking", "Pick!") if seat == timing.queue[0] else ("waiting", "In line")
        if view.phase is Phase.CHECK:
            return "out", "Too slow"
        if seat in timing.lapsed:
            return "searching", "Last buzz!"
        if view.phase is Phase.STARTING:
            return "ready", SPEEDS[speed] if speed else "Ready"
        return "searching", "Buzz!" if self.table.buzzers and not speed else "Looking…"


def _coat(player: Player) -> str | None:
    return (
        None if player.computer else f"--coat: {badges.COATS[player.face % len(badges.COATS)][0]}"
    )
