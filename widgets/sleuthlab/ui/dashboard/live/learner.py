"""One learner's file: their answers, their lessons, and what the teacher can do for them."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.classroom import progress
from sleuthlab.classroom.grading import Outcome, Standing
from sleuthlab.classroom.overview import Piece
from sleuthlab.classroom.progress import Progress
from sleuthlab.classroom.store import conduct, members, places
from sleuthlab.classroom.store.codes import spaced
from sleuthlab.classroom.store.members import Member
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.course.work import MAX_NAME
from sleuthlab.text import count
from sleuthlab.ui.core import parts
from sleuthlab.ui.core.controls import on_click, on_submit
from sleuthlab.ui.dashboard.live import cards, stuck
from sleuthlab.ui.dashboard.panel import Desk
from sleuthlab.ui.lessons.props import prose

_Question = Callable[[Member], Element]


class LearnerFile:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._learner_id: int | None = None
        self._asking: _Question | None = None

    def open(self, learner_id: int | None, asking: _Question | None = None) -> None:
        self._learner_id, self._asking = learner_id, asking

    def dialog(self, everyone: Sequence[Progress]) -> Node:
        desk = self._desk
        each = next((each for each in everyone if each.member.id == self._learner_id), None)
        if not each or desk.projector:
            self.open(None)
            return None
        member = each.member
        if self._asking:
            return self._asking(member)
        facts = [
            cards.place(desk, each),
            member.school_id and f"ID {member.school_id}",
            member.hidden and f"Other learners see “{member.alias}”",
        ]
        body = h.div(".lv-file")[
            any(facts)
            and h.p[desk.attended and cards.dot(each.presence), " · ".join(f for f in facts if f)],
            self._actions(member),
            desk.live and member.return_code and _ticket(member.return_code),
            self._answers(each.piece) if each.piece else None,
            self._other_lessons(each),
        ]
        return parts.dialog("learner-file", member.name, body, partial(self.open, None))

    def _actions(self, member: Member) -> Element:
        whose = self._desk.database, member.class_id, member.id
        key, words = ("show", "Show their name") if member.hidden else ("hide", "Hide their name")
        flip = on_click(f"{key}-name", partial(members.hide_name, *whose, not member.hidden))
        seated = self._desk.live and member.joined and not member.return_code

        def asks(key: str, question: _Question, words: str) -> Element:
            return h.button(".sl-button", on_click(key, partial(self.open, member.id, question)))[
                words
            ]

        return h.div(".sl-row", data_key="actions")[
            asks("rename-ask", self._renaming, "Rename…"),
            h.button(".sl-button", flip, title="From other learners, in games and on posters")[
                words
            ],
            seated and asks("hand-back-ask", self._handing_back, "Hand their place back…"),
            asks("remove-ask", self._removing, "Remove…"),
        ]

    def _renaming(self, member: Member) -> Element:
        everyone = () if member.listed else self._desk.overview.members.values()
        unpicked = sorted({other.name for other in everyone if not other.joined})
        field = h.input(
            type="text",
            name="name",
            value=None if unpicked else member.name,  # Any text would filter the suggestions.
            maxlength=MAX_NAME,
            list="lv-unpicked",
            autocomplete="off",
            autofocus=True,
        )
        body = h.div(".sl-stack")[
            h.form(".db-naming", on_submit("rename", partial(self._rename, member)))[
                h.label[h.span(".sl-label")["Their name"], field],
                h.datalist("#lv-unpicked")[(h.option(value=name) for name in unpicked)],
                h.button(".sl-button.sl-primary")["Rename"],
            ],
            h.p[
                "They keep their work.",
                bool(unpicked)
                and " Type their name from the class list, and they take its ID too.",
            ],
        ]
        return parts.dialog(
            "renaming", f"Rename {member.name}", body, partial(self.open, member.id)
        )

    def _rename(self, member: Member, form: dict[str, str]) -> None:
        members.rename(self._desk.database, member.class_id, member.id, form.get("name", ""))
        self.open(member.id)

    def _handing_back(self, member: Member) -> Element:
        return parts.confirm(
            "hand-back",
            f"Hand {member.name}’s place back?",
            "This is for a learner who has changed device, or whose name someone else picked. "
            "The device that has the place is signed out, and you get a code to give them. "
            "Their work is kept.",
            "Sign out and get the code",
            partial(self._hand_back, member),
            partial(self.open, member.id),
        )

    def _hand_back(self, member: Member) -> None:
        places.hand_back(self._desk.database, member.class_id, member.id)
        self.open(member.id)

    def _removing(self, member: Member) -> Element:
        return parts.confirm(
            "remove",
            f"Remove {member.name}?",
            "Their work and posters are deleted for good, and the computer takes their seats. "
            "What they said or drew in a room stays in that game’s log, with no name.",
            "Remove",
            partial(conduct.remove, self._desk.database, member.class_id, member.id),
            partial(self.open, member.id),
        )

    def _answers(self, piece: Piece) -> Element:
        result = piece.result
        asked = progress.questions(self._desk.overview, piece)
        asked += [o for o in result.outcomes if o.stage == "extension" and o.slips]
        return h.section[
            h.h3[f"Lesson {result.lesson}: {LESSONS[result.lesson].title}"],
            h.p[f"{result.reached} · {cards.score(piece)} right"],
            h.ol(".lv-answers")[[self._answer(result.lesson, outcome) for outcome in asked]],
        ]

    def _answer(self, lesson: int, outcome: Outcome) -> Element:
        hints = f", {count(outcome.hints, 'hint')}" if outcome.hints else ""
        details = [stuck.typed(outcome)]
        if (problem := outcome.problem) and outcome.standing is Standing.UNSOLVED:
            told = dict.fromkeys(slip.says for slip in outcome.slips if slip.says)
            details = [
                prose(problem.text),
                *details,
                *(prose(f"**They were told:** {words}") for words in told),
                prose(f"**Solution:** {problem.solution or problem.answer}"),
            ]
        return h.li[
            cards.sign(outcome.standing),
            h.b[progress.title(self._desk.overview, lesson, outcome)],
            h.small[outcome.standing.value, hints],
            details,
        ]

    def _other_lessons(self, each: Progress) -> Node:
        overview = self._desk.overview
        best = {n: p for n in LESSONS if (p := overview.best(n).get(each.member.id))}
        rows = [
            h.li[
                h.b[f"Lesson {n}"],
                cards.track(overview, p),
                cards.score(p),
                h.small[p.result.reached],
            ]
            for n, p in best.items()
            if n != each.lesson
        ]
        return bool(rows) and h.section[h.h3["Other lessons"], h.ul(".lv-others")[rows]]


def _ticket(code: str) -> Element:
    return h.div(".lv-return", data_key="return")[
        h.b(".sl-door-ticket.sl-code")[spaced(code)],
        h.p["Their return code. On any device, they type it as the class code. It works once."],
    ]
