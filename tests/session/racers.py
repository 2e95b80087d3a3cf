"""The same race on one screen and in a room, each played as its own screens play it."""

from functools import cache

from msgspec.structs import replace

from sleuthlab.classroom.store import posters
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.players import Player
from sleuthlab.painter.race import stock
from sleuthlab.painter.race.record import Record, Timing
from sleuthlab.painter.race.rivals import Speed
from sleuthlab.session.race import entries
from sleuthlab.session.race.one_screen import OneScreenRace
from sleuthlab.session.race.play import RaceGame
from tests.classroom.games.racers import likeness
from tests.painter.posters import poster
from tests.session import tables

SPEEDS = {"p": None, "s": Speed.SLOW, "q": Speed.QUICK, "l": Speed.LIGHTNING}
LINE_UP = tuple(range(1, 49))
SEED = 7


@cache
def wanted():
    """Of suspect 1, who is on every poster."""
    return likeness(0)


def pile(source, offender=1):
    blank = replace(poster(offender - 1), drawing=Drawing(), grades=wanted().grades)
    return (stock.Entry(blank, source),) * 10


class AtOneScreen:
    def __init__(self, kinds, stretch=1, offender=1):
        speeds = tuple(SPEEDS[kind] for kind in kinds)
        players = tuple(Player(tables.NAMES[n], bool(speed), n) for n, speed in enumerate(speeds))
        self.gallery = Gallery().keeping(wanted(), 0)
        record = Record(players, speeds, SEED, pile(wanted().id, offender), LINE_UP, (), Timing())
        self.session = OneScreenRace(record, self.gallery, stretch)

    @property
    def play(self):
        return self.session.play

    @property
    def timing(self):
        return self.session.timing(self.session.now)

    def wait(self, seconds):
        self.session.advance(seconds)

    def buzz(self, *seats):
        for seat in seats:
            self.session.send(lambda play, seat=seat: play.buzz(seat))

    def pick(self, number):
        self.session.send(lambda _: self.session.pick(number))

    def claim(self, seat, number):
        if self.session.buzzers and self.play.may_buzz(seat):
            self.buzz(seat)
        self.pick(number)

    def give_up(self, seat):
        self.session.send(lambda play: play.give_up(seat, play.public.turn))

    def go_on(self):
        self.session.send(RaceGame.go_on)

    def resume(self, stretch=1, ahead=0):
        record = self.session.record(self.session.now + ahead)
        self.session = OneScreenRace(record, self.gallery, stretch)
        self.wait(0)

    def take_down(self):
        self.gallery = Gallery()
        self.resume(self.session.conditions.stretch)


class InARoom(tables.InRoom):
    def __init__(self, school, kinds, stretch=1, offender=1):
        artist = school.enrol("Zed")
        posters.hang(artist, wanted())
        [self._hung] = posters.wall(school.database, artist.class_id)
        computers, cast = tuple(kind != "p" for kind in kinds), tuple(range(len(kinds)))
        sheets = pile(str(self._hung.id), offender)
        dealt = entries.Deal(entries.FORMAT, computers, cast, SEED, sheets, LINE_UP)
        super().__init__(school, "race", entries.write(dealt), kinds, stretch)
        for seat, kind in enumerate(kinds):
            if kind != "p":
                self.send(self.session.place, lambda p, s=seat, k=kind: p.set_pace(s, SPEEDS[k]))
        self.go_on()

    def claim(self, seat, number):
        self.send(seat, lambda play: play.claim(seat, play.public.turn, number, tables.NAMES))

    def give_up(self, seat):
        self.send(seat, lambda play: play.give_up(seat, play.public.turn))

    def go_on(self):
        for seat in self.session.conditions.people:
            self.send(seat, lambda play, seat=seat: play.get_ready(seat, play.moment))

    def take_down(self):
        posters.hide(self._school.database, self._school.group.id, self._hung.id, True)
        self.play.sheet.at_hand(afresh=True)
        self.wait(0)


def counting_in(school, kinds, stretch=1, offender=1):
    """`kinds` has a p for each person, and the first letter of each rival's speed."""
    if school:
        return InARoom(school, kinds, stretch, offender)
    return AtOneScreen(kinds, stretch, offender)


def searching(school, kinds, stretch=1, offender=1):
    race = counting_in(school, kinds, stretch, offender)
    race.go_on()
    return race


def phase_after(race, seconds):
    race.wait(seconds)
    return race.play.public.phase
