"""Any cards on either side, at any gap."""

from fractions import Fraction
from functools import partial
from typing import Annotated

import htpy as h
from htpy import Node
from msgspec import Meta, Struct, field

from sleuthlab.breaking_point.cards import Card
from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, Face
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import Hands, path_of
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import MOST_CARDS, Moment
from sleuthlab.maths import push_chance
from sleuthlab.text import count, percent
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed, say
from sleuthlab.ui.lesson.props import action, slider
from sleuthlab.ui.lesson.scene import Parts, Scene
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import charts
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import SHEETS, labelled, rolled, trail

Cards = Annotated[int, Meta(ge=0, le=MOST_CARDS)]


class _Dealt(Struct):
    gap: Face = GAP
    rerolls: Cards = 1
    cops: Cards = 0
    trial: Moment = field(default_factory=Moment)


class AnyCards(Scene[_Dealt]):
    """The `chance` at any `gap`, with cards that the learner deals. `note` is its small print."""

    sheets = SHEETS

    def __init__(self, note: str) -> None:
        self._note = note
        super().__init__(_Dealt())

    @property
    def _hands(self) -> Hands:
        return Hands(self.state.rerolls, self.state.cops)

    @property
    def chance(self) -> Fraction:
        return push_chance(self.state.gap, *self._hands)

    def _change(self, name: str, to: int) -> None:
        setattr(self.state, name, to)
        self.state.trial.replay()

    def _push(self) -> None:
        trial = self.state.trial
        trial.replay()
        while trial.talks(self.state.gap, self._hands) is None:
            trial.roll(f"{self.seed} sandbox")

    def _hand(self, label: str, name: str, card: Card, held: int) -> Node:
        cards = (
            h.button(
                on_click(f"{name}-{n}", partial(self._change, name, n - (n <= held))),
                aria_pressed=pressed(n <= held),
            )[tabletop.card(card), h.span(".sl-unseen")[f" number {n}"]]
            for n in range(1, MOST_CARDS + 1)
        )
        return labelled(f"{label}: {held}", cards)

    def parts(self) -> Parts:
        gap, hands, chance = self.state.gap, self._hands, self.chance
        chart = self.figure(
            charts.cards_by_gap(FACES, gap, hands, "These cards"),
            f"At {gap} short, these cards change the chance from {push_chance(gap)} to {chance}.",
            ("Short by", "No cards", "These cards"),
            ((n, push_chance(n), push_chance(n, *hands)) for n in FACES),
        )
        table = h.div(".rr-table.rr-deal")[
            self._hand("You", "rerolls", Card.RE_ROLL, hands.rerolls),
            self._hand("Your rival", "cops", Card.GOOD_COP, hands.cops),
        ]
        label = (
            h.strong[f"{gap} short: {percent(chance, 1)}"],
            h.br,
            f"You need {count(hands.cops + 1, 'hit')} in {count(sum(hands) + 1, 'roll')}.",
        )
        task = [
            slider("gap", label, FACES, gap, partial(self._change, "gap")),
            self._trial(),
            h.small[self._note],
        ]
        return Parts([table, chart], task)

    def _trial(self) -> Node:
        gap, hands, trial = self.state.gap, self._hands, self.state.trial
        talks, faces = trial.talks(gap, hands), ", ".join(map(str, trial.rolls))
        dice = [rolled(face, gap, "die") for face in trial.rolls]
        verdict = None if talks is None else "The witness talks!" if talks else "No clue this time."
        heard = say(verdict and f"Try {trial.replays} rolls {faces}. {verdict}")
        return h.div(".sl-row")[
            action("try", "Roll it", self._push),
            h.div(".rr-trail.rr-reel", data_key=f"trial-{trial.replays}")[
                trail(path_of(trial.rolls, gap), hands, dice)
            ],
            h.b(".rr-verdict", heard, data_key=str(trial.replays), style=f"--at:{len(dice)}")[
                verdict
            ],
        ]
