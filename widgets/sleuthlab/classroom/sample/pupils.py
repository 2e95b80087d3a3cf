"""The sample's learners. Today is Lesson 3, and those who have finished it are playing games."""

from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random

from sleuthlab.classroom.games import NOTEBOOK
from sleuthlab.classroom.sample.lessons import Mind, Stop, attend
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import Work
from sleuthlab.painter import hand
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.reader.reading import read_poster
from sleuthlab.painter.suspects import VARIANTS, suspects
from sleuthlab.painter.testimony import script

TODAY = 3


class Doing(Enum):
    PLAYING = auto()
    WORKING = auto()
    STUCK = auto()
    CATCHING_UP = auto()
    AWAY = auto()
    MISSING = auto()


_REGISTER = {
    "Amber Acorn": Doing.WORKING,
    "Basil Button": Doing.PLAYING,
    "Cleo Crumpet": Doing.WORKING,
    "Dev Doodle": Doing.STUCK,
    "Esme Eclair": Doing.PLAYING,
    "Femi Fiddle": Doing.WORKING,
    "Gita Gumdrop": Doing.MISSING,
    "Hana Hopscotch": Doing.PLAYING,
    "Idris Inkwell": Doing.WORKING,
    "Jia Jigsaw": Doing.PLAYING,
    "Kofi Kettle": Doing.CATCHING_UP,
    "Lola Lantern": Doing.WORKING,
    "Milo Marble": Doing.STUCK,
    "Nia Noodle": Doing.PLAYING,
    "Omar Origami": Doing.WORKING,
    "Priya Pebble": Doing.AWAY,
    "Quinn Quibble": Doing.PLAYING,
    "Rosa Riddle": Doing.WORKING,
    "Sami Sprocket": Doing.CATCHING_UP,
    "Tariq Teapot": Doing.PLAYING,
    "Uma Umbrella": Doing.STUCK,
    "Vik Velvet": Doing.MISSING,
    "Wren Waffle": Doing.WORKING,
    "Zoë Zigzag": Doing.PLAYING,
}
_SKILLS = {Doing.PLAYING: (0.7, 0.95), Doing.STUCK: (0.25, 0.4)}


@dataclass
class Pupil:
    name: str
    school_id: str
    page: str = ""  # Empty if they are not here.
    works: dict[int, Work] = field(default_factory=dict)
    poster: Poster | None = None


def pupils(rng: Random) -> list[Pupil]:
    return [
        _pupil(Pupil(name, f"{number:05}"), doing, rng)
        for number, (name, doing) in enumerate(_REGISTER.items(), 101)
    ]


def _pupil(pupil: Pupil, doing: Doing, rng: Random) -> Pupil:
    if doing is Doing.MISSING:
        return pupil
    mind = Mind(rng.uniform(*_SKILLS.get(doing, (0.45, 0.85))), rng)
    last = TODAY - (doing in (Doing.CATCHING_UP, Doing.AWAY))
    for lesson in range(1, last):
        stop = Stop.LATE if rng.random() > mind.skill + 0.25 else Stop.FINISHED
        pupil.works[lesson] = attend(lesson, pupil.name, mind, stop)
    stops = {Doing.PLAYING: Stop.FINISHED, Doing.AWAY: Stop.FINISHED, Doing.STUCK: Stop.STUCK}
    stop = stops.get(doing) or rng.choice((Stop.EARLY, Stop.LATE))
    pupil.works[last] = attend(last, pupil.name, mind, stop)
    if doing is not Doing.AWAY:
        pupil.page = NOTEBOOK if doing is Doing.PLAYING else LESSONS[last].notebook
    if doing is Doing.PLAYING or rng.random() < 0.3:
        pupil.poster = _poster(pupil.name, mind)
    return pupil


def _poster(artist: str, mind: Mind) -> Poster:
    """Some parts are misheard, and the sketch reader grades what was drawn."""
    rng = mind.rng
    offender = rng.choice(suspects())
    heard = {
        part: variant if rng.random() < 0.5 + mind.skill / 2 else rng.choice(VARIANTS[part])
        for part, variant in offender.parts.items()
    }
    drawing = hand.draw(heard, rng, wobble=2.2 - 1.5 * mind.skill)
    reading = read_poster(drawing)
    grades = tuple(reading.grade(part, variant) for part, variant in offender.parts.items())
    charge = rng.choice(script().crime).charge
    return Poster(drawing, artist, False, charge, offender.number, offender.variants, grades)
