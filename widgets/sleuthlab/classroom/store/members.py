"""Who is in a class. A place belongs to a secret token that a browser keeps, never to a name."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields

import sqlalchemy as sa

from sleuthlab.classroom import times
from sleuthlab.classroom.files import Refused, name_key
from sleuthlab.classroom.roster import MAX_LEARNERS, Learner
from sleuthlab.classroom.roster.changes import changes
from sleuthlab.classroom.store.classes import checked_name
from sleuthlab.classroom.store.codes import hashed, new_code, typed_code
from sleuthlab.classroom.store.database import Database
from sleuthlab.classroom.store.tables import learners, seats, works

RETURN_CODE_LENGTH = 8
AWAY_SECONDS = 20  # An open page is heard from several times in this long.
_SHORTEST_TOKEN = 32
_BADGES, _SHUFFLER = 8999, 3500  # A prime and a primitive root: 8998 ids in a row all differ.
_ASK = "If it is you, use your return code, or ask your teacher to hand it back."
_HELD_BACK = "held-"  # No hash starts so.
IS_HELD_BACK = learners.c.token_hash.startswith(_HELD_BACK)


class OnTheList(Refused):
    """A typed name is one that is waiting to be picked."""


@dataclass(frozen=True)
class Member:
    id: int
    class_id: int
    name: str
    school_id: str
    listed: bool
    hidden: bool
    return_code: str | None
    seen_at: float
    page: str  # The notebook that they had open then, such as "play/rooms.ipynb".
    followed_at: float
    room_id: int | None
    joined: bool  # Or else it is a name that nobody has picked yet.

    @property
    def alias(self) -> str:
        """Ids follow the class list's order, so they are shuffled into four-figure badges."""
        return f"Detective {1000 + pow(_SHUFFLER, self.id, _BADGES)}"

    @property
    def shown(self) -> str:
        """What other learners may see."""
        return self.alias if self.hidden else self.name

    @property
    def here(self) -> bool:
        return times.now() - self.seen_at < AWAY_SECONDS


COLUMNS = (
    *(learners.c[field.name] for field in fields(Member) if field.name != "joined"),
    (learners.c.token_hash.is_not(None) | learners.c.return_code.is_not(None)).label("joined"),
)
_MEMBERS = sa.select(*COLUMNS).order_by(learners.c.id)


@dataclass(frozen=True)
class Badge:
    """What a learner's kernel holds once their browser has shown its token."""

    database: Database
    token: str
    class_id: int
    learner_id: int


def everyone(database: Database, class_id: int) -> list[Member]:
    with database.reading() as db:
        return _members(db, learners.c.class_id == class_id)


def present(db: sa.Connection, token: str, class_id: int) -> Member:
    """Checked at each write, so a page that has lost its place can change nothing."""
    held = _members(db, learners.c.token_hash == hashed(token), learners.c.class_id == class_id)
    if not held:
        raise Refused("This device is no longer in the class. Ask your teacher.")
    return held[0]


def join_as(database: Database, class_id: int, token: str, nickname: str) -> Member:
    name = checked_name(nickname)
    with database.changing(class_id) as db:
        if already := _already(db, token, class_id):
            return already
        others = _members(db, learners.c.class_id == class_id)
        if same := [other for other in others if name_key(other.name) == name_key(name)]:
            if all(other.joined for other in same):
                raise Refused(f"Someone has that name already. {_ASK}")
            unseen = [other for other in same if not other.joined and other.hidden]
            if len(same) == len(unseen) == 1:
                # A hidden name is not on show to be picked.
                own = learners.update().filter_by(id=unseen[0].id)
                db.execute(own.values(token_hash=hashed(token)))
                return present(db, token, class_id)
            raise OnTheList("That name is on the class list. Pick it there.")
        if len(others) >= MAX_LEARNERS:
            raise Refused(f"This class is full: the limit is {MAX_LEARNERS} learners.")
        values = {"name": name, "school_id": "", "listed": False, "token_hash": hashed(token)}
        db.execute(learners.insert().values(class_id=class_id, **values))
        return present(db, token, class_id)


def pick_name(database: Database, class_id: int, token: str, learner_id: int) -> Member:
    """Take a name on the class list, if nobody has."""
    free = learners.c.token_hash.is_(None) & learners.c.return_code.is_(None)
    refusal = f"Someone has picked that name already. {_ASK}"
    return _take(database, class_id, token, free & (learners.c.id == learner_id), refusal)


def hand_back(database: Database, class_id: int, learner_id: int) -> str:
    """Free a place from its device. Only the code that this gives can take it again."""
    code = new_code(RETURN_CODE_LENGTH)
    with database.changing(class_id) as db:
        freed = learners.update().where(_is(class_id, learner_id))
        if not db.execute(freed.values(token_hash=None, return_code=code, seen_at=0)).rowcount:
            raise Refused("That learner is no longer in the class.")
    return code


def hand_back_all(database: Database, class_id: int) -> list[Member]:
    """Free the places of those who are away. Gives everyone who now has a return code."""
    in_class = learners.c.class_id == class_id
    with database.changing(class_id) as db:
        for member in _members(db, in_class, learners.c.token_hash.is_not(None)):
            if not member.here:
                freed = learners.update().filter_by(id=member.id)
                code = new_code(RETURN_CODE_LENGTH)
                db.execute(freed.values(token_hash=None, return_code=code, seen_at=0))
        return _members(db, in_class, learners.c.return_code.is_not(None))


def sign_out(badge: Badge) -> str:
    """The learner frees their own place, and gets the code for it."""
    with badge.database.reading() as db:
        learner = present(db, badge.token, badge.class_id)
    return hand_back(badge.database, badge.class_id, learner.id)


def awaited(database: Database, typed: str) -> Member | None:
    """Whoever has this return code, in any class."""
    with database.reading() as db:
        return next(iter(_members(db, learners.c.return_code == typed_code(typed))), None)


def come_back(database: Database, class_id: int, token: str, typed: str) -> Member:
    waiting = learners.c.return_code == typed_code(typed)
    return _take(database, class_id, token, waiting, "That code is wrong, or has been used.")


def hide_name(database: Database, class_id: int, learner_id: int, hidden: bool) -> None:
    with database.changing(class_id) as db:
        db.execute(learners.update().where(_is(class_id, learner_id)).values(hidden=hidden))


def rename(database: Database, class_id: int, learner_id: int, typed: str) -> None:
    """A learner who is off the list can be given a name on it that is unused, with its id."""
    name = checked_name(typed)
    with database.changing(class_id) as db:
        in_class = {member.id: member for member in _members(db, learners.c.class_id == class_id)}
        if not (learner := in_class.pop(learner_id, None)):
            raise Refused("That learner is no longer in the class.")
        values: dict[str, object] = {"name": name}
        same = [other for other in in_class.values() if name_key(other.name) == name_key(name)]
        if same and name_key(name) != name_key(learner.name):
            place = same[0]
            worked = db.scalar(sa.select(sa.exists().where(works.c.learner_id == place.id)))
            if len(same) > 1 or learner.listed or place.joined or worked:
                raise Refused(f"The class has someone called “{place.name}” already.")
            db.execute(learners.delete().filter_by(id=place.id))
            values = {"name": place.name, "school_id": place.school_id, "listed": place.listed}
        db.execute(learners.update().filter_by(id=learner_id).values(values))


def remove(database: Database, class_id: int, learner_id: int) -> None:
    """With their work and posters. The computer takes their seats in rooms."""
    with database.changing(class_id) as db:
        found = sa.select(learners.c.id).where(_is(class_id, learner_id))
        theirs = seats.update().where(seats.c.learner_id.in_(found))
        db.execute(theirs.values(computer=True, notes=""))
        db.execute(learners.delete().where(_is(class_id, learner_id)))
    database.scrub()


def held_back() -> str:
    """In place of a token's hash, for a place with work that only the teacher can hand out."""
    return f"{_HELD_BACK}{secrets.token_hex(16)}"


def use_list(
    database: Database,
    class_id: int,
    roster: Sequence[Learner],
    chosen: Mapping[int, int] | None = None,
) -> None:
    """Whoever has joined or has work stays. `chosen` gives a learner's id a place on the list."""
    with database.changing(class_id) as db:
        in_class = learners.c.class_id == class_id
        with_work = set(db.scalars(sa.select(works.c.learner_id).join(learners).where(in_class)))
        plan = changes(roster, _members(db, in_class), with_work, chosen or {})
        if len(roster) + len(plan.staying) > MAX_LEARNERS:
            raise Refused(f"With those who have joined, that is over {MAX_LEARNERS} learners.")
        for place, learner in enumerate(roster):
            match = plan.matched.get(place)
            school_id = learner.id or (match.school_id if match else "")
            values = {"name": learner.name, "school_id": school_id, "listed": True}
            if match:
                db.execute(learners.update().filter_by(id=match.id).values(values))
            else:
                db.execute(learners.insert().values(class_id=class_id, **values))
        db.execute(learners.delete().where(learners.c.id.in_([m.id for m in plan.gone])))
        for member in plan.staying:
            held = {} if member.joined else {"token_hash": held_back()}
            db.execute(learners.update().filter_by(id=member.id).values(listed=False, **held))
        # A name on the list is there to be picked, whether its files came before the list or after.
        listed = learners.update().where(in_class, learners.c.listed, IS_HELD_BACK)
        db.execute(listed.values(token_hash=None))
    database.scrub()


def _take(
    database: Database, class_id: int, token: str, test: sa.ColumnElement[bool], refusal: str
) -> Member:
    with database.changing(class_id) as db:
        if already := _already(db, token, class_id):
            return already
        taken = learners.update().where(learners.c.class_id == class_id, test)
        if not db.execute(taken.values(token_hash=hashed(token), return_code=None)).rowcount:
            raise Refused(refusal)
        return present(db, token, class_id)


def _already(db: sa.Connection, token: str, class_id: int) -> Member | None:
    if len(token) < _SHORTEST_TOKEN:
        raise Refused("This page is not ready. Reload it, and join again.")
    held = next(iter(_members(db, learners.c.token_hash == hashed(token))), None)
    if held and held.class_id != class_id:
        raise Refused("This device is in another class. Leave that one first.")
    return held


def _is(class_id: int, learner_id: int) -> sa.ColumnElement[bool]:
    return (learners.c.class_id == class_id) & (learners.c.id == learner_id)


def _members(db: sa.Connection, *tests: sa.ColumnElement[bool]) -> list[Member]:
    return [Member(**row) for row in db.execute(_MEMBERS.where(*tests)).mappings()]
