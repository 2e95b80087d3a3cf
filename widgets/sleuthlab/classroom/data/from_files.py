"""A class in an export, or in a folder or zip of hand-ins."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

import msgspec

from sleuthlab.classroom import export, hand_ins
from sleuthlab.classroom.data.lists import ClassList, Entry, entries
from sleuthlab.classroom.data.tables import IN_A_ROOM, Found, Learner, in_lesson
from sleuthlab.classroom.files import File, LeftOut, Pile
from sleuthlab.classroom.games import breaking_point
from sleuthlab.classroom.gathering import gather
from sleuthlab.classroom.grading import NAMELESS, Result
from sleuthlab.classroom.marked import mark_class, shown
from sleuthlab.classroom.names import by_same_name, same_name
from sleuthlab.classroom.pooling.rolls import READERS, Push
from sleuthlab.course.lessons.should_i_roll.rolls import FACES
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import MAX_NAME, Progress
from sleuthlab.refusal import Refused
from sleuthlab.text import count, decode, one_line

# Where an export keeps things. Each gives the export's own place first.
_LIST = re.compile(r"(.*/|)class-list\.csv")
_WORK = re.compile(r"(.*/|)work/lesson-\d+/([^/]+)\.json")
_ROOM = re.compile(r"(.*/|)rooms/breaking-point-[^/]+\.json")


def in_files(source: Path) -> Found:
    files = _Files()
    marked = mark_class(files.noting(gather(source)))
    results = list(chain.from_iterable(marked.lessons.values()))
    unreadable = marked.left_out.get(Pile.UNREADABLE, ())
    if not (results or files.games):
        cause = f" {unreadable[0].cause}" if unreadable else ""
        raise Refused(f"{source} holds no hand-in that can be read, and no export.{cause}")
    faults = list(marked.faults)
    if lost := len(unreadable):
        faults.append(f"Left out, as damaged: {count(lost, 'file')}. `sleuthlab mark` says which.")
    # Only a list's or a room's file is named after nobody.
    for name in sorted(files.damaged - {file.name for file in unreadable}):
        own = _LIST.fullmatch(name) or _ROOM.fullmatch(name)
        faults.append(f"Left out, as damaged: {name.removeprefix(own[1]) if own else 'a file'}.")
    learners = files.learners(results)
    if files.unplaced:
        faults.append(
            f"Left out: the rolls from {count(files.unplaced, 'seat')} in rooms, as the export’s "
            "class-list.csv is missing or has lost its columns."
        )
    # A single hand-in's file is named after its learner.
    return Found("Hand-ins" if not files.listed else "Export", learners, faults)


class _Files:
    """What marking does not keep."""

    def __init__(self) -> None:
        self.listed: dict[str, list[Entry]] = {}  # By export.
        # By its log, so that a game counts once, even beside a zip that holds it too.
        self.games: dict[int, tuple[str, tuple[str, ...], list[tuple[int, int, int]]]] = {}
        self.damaged: set[str] = set()
        self.unplaced = 0
        self._holders: defaultdict[object, set[str]] = defaultdict(set)  # Each thing's exports.
        self._progress: dict[str, Progress] = {}
        # Copies of one start share their luck, so the fullest counts, and only once.
        self._rolls: dict[tuple[int, int], tuple[str, list[Push]]] = {}

    def noting(self, files: Iterable[File | LeftOut]) -> Iterator[File | LeftOut]:
        for file in files:
            if isinstance(file, File):
                try:
                    self._note(file)
                except (ValueError, LookupError, Refused, msgspec.DecodeError):
                    self.damaged.add(shown(file.name))
            yield file

    def _note(self, file: File) -> None:
        if found := _LIST.fullmatch(file.name):
            if listed := entries(file.raw):
                self.listed[found[1]] = listed
        elif found := _ROOM.fullmatch(file.name):
            log = export.ROOM.load(decode(file.raw))
            if log.opening:
                play = breaking_point.opened(log.opening)
                for text, at in log.entries:
                    play.apply(text, at)
                game = hash((log.opening, tuple(text for text, _ in log.entries)))
                self.games[game] = found[1], log.players, play.pushes()
                self._holders[game].add(found[1])
        elif isinstance(read := hand_ins.read(file), hand_ins.HandIn):
            self._progress[shown(file.name)] = read.work.progress
            if found := _WORK.fullmatch(file.name):
                self._holders[read.lesson, read.work.seed, read.work.name].add(found[1])
            if reader := READERS.get(read.lesson):
                # As on the dashboard, rolls that the lesson could not have made are left out.
                with suppress(ValueError):
                    play_of = msgspec.convert(read.work.play, LESSONS[read.lesson].outline.play)
                    start, pushes = (read.lesson, read.work.seed), reader(play_of, read.work.seed)
                    if len(pushes) > len(self._rolls.get(start, ("", []))[1]):
                        self._rolls[start] = one_line(read.work.name, MAX_NAME), list(pushes)

    def learners(self, results: list[Result]) -> list[Learner]:
        lists, unlisted = self._lists(), []
        for result in sorted(results, key=lambda r: (r.lesson, self._progress[r.file])):
            found = _WORK.fullmatch(result.file)
            listed = lists.get(found[1]) if found else None
            if found and listed and (owner := listed.owner(found[2], result.name)):
                self._give(owner, result)
            else:
                unlisted.append(result)
        others = ClassList()
        for namesakes in by_same_name(unlisted, lambda result: result.name):
            for learner in self._told_apart(namesakes):
                others.add(learner)
        everyone = [
            who for each in dict.fromkeys([*lists.values(), others]) for who in each.learners
        ]
        for place, players, pushes in self.games.values():
            for seat, name in enumerate(players):
                own = [Push(gap, roll) for at, gap, roll in pushes if at == seat and gap in FACES]
                bearers = lists.get(place, others).players(name)
                if bearers[1:]:
                    everyone += (bearers := [Learner(name)])
                if bearers:
                    bearers[0].rolls += ((IN_A_ROOM, push) for push in own)
                # Whoever is not on the list is a computer, or has been removed.
                elif own and place not in lists:
                    self.unplaced += 1
        return everyone

    def _lists(self) -> dict[str, ClassList]:
        """Exports that hold the same work or game are of one class, and share a list."""
        first = {place: place for place in self.listed}
        for holders in self._holders.values():
            if len(alike := {first[place] for place in holders if place in first}) > 1:
                first = {place: min(alike) if at in alike else at for place, at in first.items()}
        lists = {at: ClassList() for at in first.values()}
        for place, listed in self.listed.items():
            lists[first[place]].extend(listed)
        return {place: lists[at] for place, at in first.items()}

    def _told_apart(self, results: list[Result]) -> list[Learner]:
        """Two goes at one lesson under one name are two people, and so are any two with no name."""
        people: defaultdict[int, Learner] = defaultdict(lambda: Learner(results[0].name))
        goes: Counter[int] = Counter()
        for result in results:
            lesson = 0 if result.name == NAMELESS else result.lesson
            self._give(people[goes[lesson]], result)
            goes[lesson] += 1
        return list(people.values())

    def _give(self, learner: Learner, result: Result) -> None:
        """Given the furthest start last, which is then the one that counts."""
        learner.results[result.lesson] = result
        signed, pushes = self._rolls.get((result.lesson, result.seed), ("", []))
        if not signed or signed == result.name or same_name(signed, result.name):
            self._rolls.pop((result.lesson, result.seed), None)
            learner.rolls += ((in_lesson(result.lesson), push) for push in pushes)
