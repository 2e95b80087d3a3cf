"""What happens with nobody pressing for it: the clocks, and the computer's moves."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress

from sleuthlab.painter import casework
from sleuthlab.painter.drawing import Drawing, SheetFull
from sleuthlab.painter.game import Stage
from sleuthlab.painter.round import Done, Grade, Mark, Phase, Pick, Say, Show, TimeUp
from sleuthlab.session.big_case.entries import Ghosted, Prompted, Unveiled, entry, sketch_in
from sleuthlab.session.big_case.state import State
from sleuthlab.session.play import Conditions, Due

WARNING_SECONDS = (
    2  # Between the last "ready" and the glimpse, so that nobody blinks and misses it.
)
THINKING_SECONDS = 0.6


def clock_seconds(state: State, computers: Sequence[bool]) -> int | None:
    """How long this step is, before any stretching."""
    view = state.view
    if computers[view.detective] and view.phase is Phase.SEARCH:
        unveiling = casework.DRAWING_SECONDS + casework.ADMIRING_SECONDS
        return unveiling if state.unveiling else casework.SEARCHING_SECONDS
    if computers[view.detective] and view.part and computers[view.witness]:
        return casework.LISTENING_SECONDS
    return view.seconds


def verdict(state: State, last: Pick | TimeUp) -> str:
    return entry(last, *state.suggested_grades())


def due(state: State, conditions: Conditions) -> Iterator[Due]:
    """The computer also speaks for a muted witness, so the detective has something to draw."""
    view, computers, stretch = state.view, conditions.computers, conditions.stretch
    if stretch and (seconds := clock_seconds(state, computers)):
        yield Due(state.since, seconds * stretch, lambda: _time_up(state, computers))
    if view.part and (speak := _speaker(state, computers, conditions.muted)):
        yield Due(state.moved_at, THINKING_SECONDS, lambda: entry(speak(), Prompted()))
    elif state.stage is not Stage.OVER and not state.awaited(computers):
        warning = view.phase is Phase.BRIEFING or (view.phase is Phase.GLIMPSE and not state.ready)
        pause = WARNING_SECONDS if warning or state.stage is Stage.APPOINTING else 0
        yield Due(state.moved_at, pause, lambda: _next(state, conditions))


def _speaker(
    state: State, computers: Sequence[bool], muted: Container[int]
) -> Callable[[], Say] | None:
    view = state.view
    witness, detective = view.witness, view.detective
    assert view.part
    if state.worn_out:
        return None
    voiced = computers[witness] or witness in muted
    if not view.said(witness, view.part):
        # A computer detective would take small talk for evidence, and a stand-in has none.
        chatty = state.start.computers[witness] and not computers[detective]
        character = state.character(witness).character if chatty else None
        return (lambda: state.description(character)) if voiced else None
    if view.remarks[-1].seat == witness:
        return state.reply if computers[detective] else None
    return state.reply if voiced and not computers[detective] else None


def _time_up(state: State, computers: Sequence[bool]) -> str:
    view = state.view
    if view.phase is not Phase.SEARCH:
        return entry(TimeUp())
    return _computer_searches(state) if computers[view.detective] else verdict(state, TimeUp())


def _computer_searches(state: State) -> str:
    return entry(Unveiled()) if state.unveiling else verdict(state, state.computers_pick())


def _next(state: State, conditions: Conditions) -> str:
    view = state.view
    match view.phase:
        case _ if state.stage is Stage.DEALING:
            return entry(state.next_deal())
        case _ if state.stage is Stage.APPOINTING:
            return entry(state.computers_successor())
        case Phase.PENCILS_DOWN:
            # A stand-in for someone whose ink is hidden starts a fresh sheet.
            hidden = view.detective in conditions.taken_down
            notes = "" if hidden else conditions.notes(view.detective)
            return _poster(state, sketch_in(notes, state.number))
        case Phase.SEARCH:
            return _computer_searches(state)
        case Phase.VERDICT:
            # Nobody is ready until every part has a grade, so a gap means that there is nobody.
            gaps = [part for part, grade in view.grades.items() if not grade]
            marks = (Mark(view.detective, part, Grade.OKAY) for part in gaps)
            return entry(*marks, state.award_among(conditions.people))
        case _:
            return entry(Done(view.detective))


def _poster(state: State, begun: Drawing) -> str:
    """A stand-in keeps the detective's ink, and adds only the parts that they had not begun."""
    seat, sketch = state.view.detective, state.computers_sketch()
    if not begun.strokes:
        return entry(Show(seat, sketch), Ghosted())
    drawn = {stroke.part for stroke in begun.strokes}
    with suppress(SheetFull):
        begun = begun.plus(stroke for stroke in sketch.strokes if stroke.part not in drawn)
    return entry(Show(seat, begun))
