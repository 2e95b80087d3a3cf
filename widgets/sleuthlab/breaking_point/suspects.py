"""The line-up of sixteen suspects, and the clues that tell them apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from sleuthlab.art import line_up


class Trait(Enum):
    """What a witness knows about the culprit."""

    HAIR = "hair"
    EYES = "eyes"
    FACIAL_HAIR = "facial_hair"
    GLASSES = "glasses"

    @property
    def number(self) -> int:
        """Its place in a list of clues, from 1."""
        return _NUMBERS[self]

    @property
    def title(self) -> str:
        return _WORDS[self][0]


_NUMBERS = {trait: number for number, trait in enumerate(Trait, 1)}
_WORDS = {
    Trait.HAIR: ("Hair colour", "blonde hair", "dark hair"),
    Trait.EYES: ("Eye colour", "blue eyes", "brown eyes"),
    Trait.FACIAL_HAIR: ("Facial hair", "no facial hair", "facial hair"),
    Trait.GLASSES: ("Glasses", "no glasses", "glasses"),
}


@dataclass(frozen=True)
class Clue:
    """One fact about the culprit. True is dark hair, brown eyes, facial hair or glasses."""

    trait: Trait
    value: bool

    def __str__(self) -> str:
        _, if_false, if_true = _WORDS[self.trait]
        return if_true if self.value else if_false


@dataclass(frozen=True)
class Suspect:
    """A face on the poster. The four binary digits of `number - 1` are the four traits."""

    number: int
    name: str

    def has(self, trait: Trait) -> bool:
        return bool((self.number - 1) >> (len(_NUMBERS) - _NUMBERS[trait]) & 1)

    @property
    def parts(self) -> dict[str, str | bool]:
        return {
            "hair": "dark" if self.has(Trait.HAIR) else "blonde",
            "eyes": "brown" if self.has(Trait.EYES) else "blue",
            "facial_hair": self.has(Trait.FACIAL_HAIR),
            "glasses": self.has(Trait.GLASSES),
        }

    def clue(self, trait: Trait) -> Clue:
        """What the witness who knows this trait would say, were this the culprit."""
        return Clue(trait, self.has(trait))

    def fits(self, clues: Iterable[Clue]) -> bool:
        return all(self.has(clue.trait) == clue.value for clue in clues)

    @property
    def description(self) -> str:
        hair, eyes, facial_hair, glasses = (self.clue(trait) for trait in Trait)
        return f"{self.name}: {hair}, {eyes}, {facial_hair} and {glasses}"

    def svg(self) -> str:
        return line_up.portrait(*(self.has(trait) for trait in Trait))

    def _repr_svg_(self) -> str:
        return self.svg()


LINE_UP = tuple(Suspect(number, name) for number, name in enumerate(line_up.NAMES, 1))
