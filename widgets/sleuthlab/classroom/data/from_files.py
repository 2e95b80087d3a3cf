"""A class in an export, or in a folder or zip of hand-ins."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

import msgspec

from sleuthlab.classroom import export, hand_ins
from sleuthlab.classroom.data.tables import IN_A_ROOM, Found, Learner, in_lesson
from sleuthlab.classroom.files import File, LeftOut, Pile
from sleuthlab.classroom.games import breaking_point, naming
from sleuthlab.classroom.gathering import gather
from sleuthlab.classroom.grading import NAMELESS, Result
from sleuthlab.classroom.marked import mark_class, shown
from sleuthlab.classroom.names import by_same_name, same_name
from sleuthlab.classroom.pooling.rolls import READERS, Push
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
    if lost := len(unreadable) + files.damaged:
        faults.append(f"Left out, as damaged: {count(lost, 'file')}. `sleuthlab mark` says which.")
    # A single hand-in's file is named after its learner.
    return Found("Hand-ins" if not files.listed else "Export", files.learners(results), faults)


class _Files:
    """What marking does not keep."""

    def __init__(self) -> None:
        self.listed: dict[str, list[tuple[str, Learner]]] = {}  # By export, with each file's stem.
        self.games: list[tuple[str, tuple[str, ...], list[tuple[int, int, int]]]] = []
        self.damaged = 0
        self._progress: dict[str, Progress] = {}
        # Copies of one start share their luck, so the fullest counts, and only once.
        self._rolls: dict[tuple[int, int], tuple[str, list[Push]]] = {}

    def noting(self, files: Iterable[File | LeftOut]) -> Iterator[File | LeftOut]:
        for file in files:
            if isinstance(file, File):
                try:
                    self._note(file)
                except (ValueError, LookupError, Refused, msgspec.DecodeError):
                    self.damaged += 1
            yield file

    def _note(self, file: File) -> None:
        if found := _LIST.fullmatch(file.name):
            # A teacher's own list may have the same name, and other columns.
            rows = list(csv.reader(io.StringIO(decode(file.raw))))
            if rows[:1] == [["id", "name"]]:
                self.listed[found[1]] = [
                    (export.file_stem(f"{name} {key}"), Learner(name)) for key, name in rows[1:]
                ]
        elif found := _ROOM.fullmatch(file.name):
            log = export.ROOM.load(file.raw)
            if log.opening:
                play = breaking_point.opened(log.opening)
                for text, at in log.entries:
                    play.apply(text, at)
                self.games.append((found[1], log.players, play.pushes()))
        elif isinstance(read := hand_ins.read(file), hand_ins.HandIn):
            self._progress[shown(file.name)] = read.work.progress
            if reader := READERS.get(read.lesson):
                # As on the dashboard, rolls that the lesson could not have made are left out.
                with suppress(ValueError):
                    play_of = msgspec.convert(read.work.play, LESSONS[read.lesson].outline.play)
                    start, pushes = (read.lesson, read.work.seed), reader(play_of, read.work.seed)
                    if len(pushes) > len(self._rolls.get(start, ("", []))[1]):
                        self._rolls[start] = one_line(read.work.name, MAX_NAME), list(pushes)

    def learners(self, results: list[Result]) -> list[Learner]:
        everyone = [learner for listed in self.listed.values() for _, learner in listed]
        stems = {
            (place, stem): learner
            for place, listed in self.listed.items()
            for bearers in [Counter(stem for stem, _ in listed)]
            for stem, learner in listed
            if bearers[stem] == 1
        }
        unlisted = []
        for result in sorted(results, key=lambda r: (r.lesson, self._progress[r.file])):
            place, stem = found.groups() if (found := _WORK.fullmatch(result.file)) else ("", "")
            # A second start of one lesson has a number after the stem.
            if owner := stems.get((place, stem)) or stems.get((place, stem.rpartition("-")[0])):
                self._give(owner, result)
            else:
                unlisted.append(result)
        for namesakes in by_same_name(unlisted, lambda result: result.name):
            everyone += self._told_apart(namesakes)
        for place, players, pushes in self.games:
            for seat, name in enumerate(players):
                if not (player := self._player(place, name)):
                    everyone.append(player := Learner(name))
                own = (Push(gap, roll) for pusher, gap, roll in pushes if pusher == seat)
                player.rolls += ((IN_A_ROOM, push) for push in own)
        return everyone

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

    def _player(self, place: str, name: str) -> Learner | None:
        """A room's log has only the short names that its players saw."""
        matches = [
            learner
            for _, learner in self.listed.get(place, ())
            if name in (*naming.shortened([learner.name]), one_line(learner.name, naming.MAX_NAME))
        ]
        return matches[0] if len(matches) == 1 else None
