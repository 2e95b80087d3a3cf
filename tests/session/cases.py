"""Setting up Game 1 on either store, and playing it."""

from random import Random

import msgspec
from msgspec.structs import replace

from sleuthlab.painter import listening
from sleuthlab.painter.game import Deal
from sleuthlab.painter.memory import Memory
from sleuthlab.painter.party import Record, Setting, crimes_after
from sleuthlab.painter.players import Player
from sleuthlab.painter.round import Phase
from sleuthlab.painter.suspects import VARIANTS, suspects
from sleuthlab.session.big_case.resuming import resumed
from tests.session.tables import seated


class Case:
    """The first of `kinds` is the detective."""

    def __init__(self, store, kinds, seed=0, memory=Memory.PERFECT, stretch=1, **secrets):
        rng, players = Random(seed), []
        for seat, kind in enumerate(kinds):
            person = Player.person(f"P{seat}", seat)
            players.append(Player.bot(rng, players) if kind == "c" else person)
        self.setting = Setting(tuple(players), 0, memory, crimes_after(None, rng), seed)
        first = replace(resumed(Record(self.setting)).state.start.first, **secrets)
        start = resumed(Record(self.setting, (Deal(first),))).state.start
        opening = msgspec.json.encode(start).decode()
        self.table = seated(store, "big_case", opening, kinds, stretch)
        self.people = [seat for seat, kind in enumerate(kinds) if kind == "p"]
        self.offender = suspects()[first.offender - 1]
        self.wait = self.table.wait

    @property
    def state(self):
        return self.table.play.state

    @property
    def view(self):
        return self.state.view

    def go_on(self):
        """Everyone who is waited for presses on, until the next step."""
        step = self.state.step
        for seat in self.state.awaited(self.state.start.computers):
            self.table.send(seat, lambda play, seat=seat: play.go_on(step, [seat]))
        while self.state.step == step:
            assert self.table.session.next_due()
            self.wait(0.5)
        self._let_the_computer_speak()

    def to(self, phase):
        while self.view.phase is not phase:
            self.go_on()
        return self

    def say(self, seat, words):
        self.table.send(seat, lambda play: play.say(play.state.step, seat, words))
        self._let_the_computer_speak()

    def move(self, move):
        computers = self.state.start.computers
        self.table.send(move.seat, lambda play: play.move(play.state.step, move, computers))

    def give_testimony(self, about):
        """The people describe the suspect `about`."""
        while (view := self.view).phase not in (Phase.SEARCH, Phase.PENCILS_DOWN):
            if view.part and view.witness in self.people:
                self.say(view.witness, phrase(view.part, about.parts[view.part]))
            self.go_on()
        return self

    def _let_the_computer_speak(self):
        while self.view.part and (found := self.table.session.next_due()) and found[0].seconds < 1:
            self.wait(found[1])


def phrase(part, variant):
    return listening.phrases(part)[VARIANTS[part].index(variant)]
