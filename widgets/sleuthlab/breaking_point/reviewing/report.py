"""A finished review, and how it shows itself in a terminal or a notebook."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Self

from sleuthlab.art.palette import EDGE, INK, MUTED, PAPER
from sleuthlab.art.svg import document, text
from sleuthlab.breaking_point.model.known import OTHER_DECK
from sleuthlab.breaking_point.reviewing.moments import Moment, Turn, gambles, key_moments, turns_of

_WIDTH, _HEIGHT = 560, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 540, 36, 160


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
        return _chart(self) + "".join(f"<p>{each}</p>" for each in words)


def _ending(review: Review) -> str:
    return {1: "won", 0.5: "drew", 0: "lost"}[review.result]


def _paragraphs(review: Review) -> Iterator[str]:
    start, mine, theirs = (
        round(100 * part) for part in (review.start, review.my_choices, review.rival_choices)
    )
    # Luck takes up the rounding, so that the figures shown still add up.
    luck = round(100 * review.result) - start - mine - theirs
    yield (
        f"You {_ending(review)} on turn {review.turns[-1].number}. "
        f"Your chance went from about {start}% to {review.result:.0%}.\n"
        f"Your choices {mine:+}, your rival's choices {theirs:+}, luck {luck:+} (all estimates)."
    )
    if not review.known_deck:
        yield OTHER_DECK
    for moment in review.key_moments:
        verdict = f"Better: {moment.better}" if moment.better else "A good choice."
        yield (
            f"Turn {moment.turn}: {moment.move} ({moment.played_worth:.0%})\n"
            f"{verdict}{f' ({moment.best_worth:.0%})' if moment.better else ''}\n{moment.reason}"
        )
    for title, moments in (
        ("A mistake that came off", review.lucky_mistakes),
        ("A good choice that went wrong", review.unlucky_good_choices),
    ):
        if moments:
            yield "\n".join(f"{title}, on turn {each.turn}: {each.move}" for each in moments)


def _chart(review: Review) -> str:
    chances = [review.start, *(turn.after for turn in review.turns)]
    points = [
        (_LEFT + (_RIGHT - _LEFT) * place / len(review.turns), _height(chance))
        for place, chance in enumerate(chances)
    ]
    title = "Your chance of winning, turn by turn"
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    parts = [
        f"<title>{title}</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="10" fill="{PAPER}"/>',
        text(title, _WIDTH / 2, 22, 14),
    ]
    for level in (0, 0.5, 1):
        parts.append(f'<path d="M{_LEFT} {_height(level)}H{_RIGHT}" stroke="{EDGE}"/>')
        parts.append(text(f"{level:.0%}", _LEFT / 2, _height(level) + 4, 12, MUTED))
    parts.append(f'<polyline points="{line}" fill="none" stroke="{INK}" stroke-width="2"/>')
    for moment in review.key_moments:
        x, y = points[moment.turn]
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="5" fill="{INK}"/>')
        parts.append(text(str(moment.turn), round(x), _HEIGHT - 10, 12, MUTED))
    parts.append(text("Turn", _LEFT / 2, _HEIGHT - 10, 12, MUTED))
    sized = f'<svg role="img" width="{_WIDTH}" style="max-width:100%" '
    return document(_WIDTH, _HEIGHT, *parts).replace("<svg ", sized, 1)


def _height(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance
