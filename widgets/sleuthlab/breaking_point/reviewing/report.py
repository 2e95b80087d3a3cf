"""A finished review, and how it shows itself in a terminal or a notebook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Self

from sleuthlab.art.win_chart import win_chart
from sleuthlab.breaking_point.model.known import OTHER_DECK
from sleuthlab.breaking_point.reviewing.moments import Moment, Turn, gambles, key_moments, turns_of
from sleuthlab.text import count, percent, whole_percent


@dataclass(frozen=True, repr=False)
class Review:
    """One seat's game. `start + my_choices + rival_choices + luck == result`, exactly."""

    seat: int
    start: float
    result: float  # 1 for a win, 0.5 for a draw and 0 for a loss.
    my_choices: float  # Never above zero: the best move only keeps the chance that was there.
    rival_choices: float  # Never below zero.
    luck: float
    known_deck: bool
    turns: tuple[Turn, ...]
    moments: tuple[Moment, ...]
    key_moments: tuple[Moment, ...]
    lucky_mistakes: tuple[Moment, ...]
    unlucky_good_choices: tuple[Moment, ...]

    @classmethod
    def of(cls, seat: int, moments: Sequence[Moment], known_deck: bool) -> Self:
        turns = turns_of(moments, seat)
        return cls(
            seat=seat,
            start=turns[0].before,
            result=turns[-1].after,
            my_choices=sum(turn.my_choices for turn in turns),
            rival_choices=sum(turn.rival_choices for turn in turns),
            luck=sum(turn.luck for turn in turns),
            known_deck=known_deck,
            turns=turns,
            moments=tuple(moments),
            key_moments=key_moments(moments),
            lucky_mistakes=gambles(moments, mistaken=True, came_off=True),
            unlucky_good_choices=gambles(moments, mistaken=False, came_off=False),
        )

    def __str__(self) -> str:
        return "\n\n".join(_paragraphs(self))

    def __repr__(self) -> str:
        return f"<Review: seat {self.seat} {_ending(self)} on turn {self.turns[-1].number}>"

    def _repr_html_(self) -> str:
        words = (escape(each).replace("\n", "<br>") for each in _paragraphs(self))
        chances = [self.start, *(turn.after for turn in self.turns)]
        chart = win_chart(chances, (moment.turn for moment in self.key_moments))
        return chart + "".join(f"<p>{each}</p>" for each in words)


def _ending(review: Review) -> str:
    return {1: "won", 0.5: "drew", 0: "lost"}[review.result]


def _paragraphs(review: Review) -> Iterator[str]:
    start, mine, theirs = (
        whole_percent(part) for part in (review.start, review.my_choices, review.rival_choices)
    )
    # Luck takes up the rounding, so that the figures shown still add up.
    luck = whole_percent(review.result) - start - mine - theirs
    yield (
        f"You {_ending(review)} on turn {review.turns[-1].number}. "
        f"Your chance went from about {start}% to {percent(review.result)}.\n"
        f"Your choices {mine:+}, your rival's choices {theirs:+}, luck {luck:+} (all estimates)."
    )
    if not review.known_deck:
        yield OTHER_DECK
    if review.moments[0].scripted:
        yield "The guide's moves were not your choices, so this counts from where you took over."
    for moment in review.key_moments:
        assert moment.played_worth is not None and moment.other_worth is not None
        verdict = "A good choice."
        if moment.better:
            verdict = (
                f"Better: {moment.better} ({percent(moment.other_worth)})\n"
                f"This choice cost about {count(-moment.points, 'point')}."
            )
        yield (
            f"Turn {moment.turn}: {moment.move} ({percent(moment.played_worth)})\n"
            f"{verdict}\n{moment.reason}"
        )
    for title, moments in (
        ("A mistake that came off", review.lucky_mistakes),
        ("A good choice that went wrong", review.unlucky_good_choices),
    ):
        if moments:
            yield "\n".join(f"{title}, on turn {each.turn}: {each.move}" for each in moments)
