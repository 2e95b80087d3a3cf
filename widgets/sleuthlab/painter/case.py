"""One round of Game 1, played from code."""

from numbers import Integral
from random import Random

from sleuthlab import dealing
from sleuthlab.art.faces.portraits import check_choice
from sleuthlab.painter import answers
from sleuthlab.painter.casework import MAX_SPOKEN, tidied
from sleuthlab.painter.memory import Memory, recall
from sleuthlab.painter.party import crimes_after
from sleuthlab.painter.suspects import PARTS, Suspect, suspects


class Case:
    """A crime with computer witnesses. Hear them in any order, ask questions, then accuse once.

    `memory` is "perfect", "good" or "shaky". The same seed gives the same case and words.

    >>> from sleuthlab.painter import SUSPECTS, read_words
    >>> case = Case(seed=1)
    >>> heard = {part: read_words(part, case.hear(part)) for part in PARTS}
    >>> case.accuse(next(suspect for suspect in SUSPECTS if suspect.parts == heard))
    True
    """

    def __init__(self, seed: int | None = None, memory: str = "perfect") -> None:
        check_choice("the memory", memory, tuple(Memory))
        rng = dealing.new_dealer() if seed is None else Random(seed)
        self._offender = rng.choice(suspects())
        self._crime = crimes_after(None, rng)[0]
        self._recalled = {
            part: recall(part, variant, Memory(memory), rng)
            for part, variant in self._offender.parts.items()
        }
        self._voices = {part: Random(rng.random()) for part in PARTS}
        self._rows: list[dict[str, str]] = []
        self._accused: Suspect | None = None

    @property
    def story(self) -> str:
        return self._crime.story

    @property
    def testimony(self) -> list[dict[str, str]]:
        """A row for each thing said so far. A description has an empty `question`."""
        return [row.copy() for row in self._rows]

    @property
    def offender(self) -> Suspect | None:
        """None until someone has been accused."""
        return self._offender if self._accused else None

    def hear(self, part: str) -> str:
        """The witness describes a part. Asked again, they tell the same story in other words."""
        said = self._said(part)
        words = answers.describe(part, self._recalled[part], said, self._voices[part])
        return self._note(part, "", words)

    def ask(self, part: str, question: str) -> str:
        """The answer to a question about a part, such as "has she got specs?"."""
        said = self._said(part)
        if not (isinstance(question, str) and 0 < len(asked := tidied(question)) <= MAX_SPOKEN):
            raise ValueError(f"a question must be words, of up to {MAX_SPOKEN} characters")
        words = answers.answer(part, self._recalled[part], asked, said, self._voices[part])
        return self._note(part, asked, words)

    def accuse(self, suspect: Suspect | int) -> bool:
        """Whether this suspect, or the one with this number, did it."""
        self._check_open()
        number = suspect.number if isinstance(suspect, Suspect) else suspect
        if not (isinstance(number, Integral) and 1 <= int(number) <= len(suspects())):
            raise ValueError(
                f"accuse one of SUSPECTS, or a number from 1 to {len(suspects())}, not {suspect!r}"
            )
        self._accused = suspects()[int(number) - 1]
        return self._accused.number == self._offender.number

    def __repr__(self) -> str:
        if not self._accused:
            return f"<Case: {self._crime.title}, unsolved>"
        ending = "was caught" if self._accused.number == self._offender.number else "got away"
        return f"<Case: {self._crime.title}. {self._offender.name} {ending}>"

    def _check_open(self) -> None:
        if self._accused:
            raise ValueError(f"{self._accused.name} has been accused, so this case is closed")

    def _said(self, part: str) -> list[str]:
        self._check_open()
        check_choice("the part", part, PARTS)
        return [row["words"] for row in self._rows if row["part"] == part]

    def _note(self, part: str, question: str, words: str) -> str:
        self._rows.append({"part": part, "question": question, "words": words})
        return words
