"""The first eight lessons, each whole, to show as the last line of a cell."""

from typing import ClassVar

from sleuthlab.ui.lesson.player import Player


class _Packaged(Player):
    number: ClassVar[int]

    def __init__(self) -> None:
        super().__init__(self.number)


class ShouldIRoll(_Packaged):
    number = 1


class WhatIsAReRollWorth(_Packaged):
    number = 2


class HowManyQuestions(_Packaged):
    number = 3


class CanIDrawFromWordsAlone(_Packaged):
    number = 4


class CanITrustTheWitness(_Packaged):
    number = 5


class PushOrWait(_Packaged):
    number = 6


class AccuseNow(_Packaged):
    number = 7


class IsMyStrategyBetter(_Packaged):
    number = 8
