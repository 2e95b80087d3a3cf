"""Requests for a place, withdrawn work, and the teacher's control of learners and rooms."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_GHOSTED = '%,{"type":"Ghosted"}]'  # The end of an entry that shows the computer's own poster.


def _add(table: str, **kinds: tuple[Any, Any]) -> None:
    """Each column's type, and its value in the rows that are there."""
    for name, (kind, value) in kinds.items():
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=value))


def _of_a_learner(table: str, column: str = "learner_id") -> list[sa.schema.SchemaItem]:
    name = f"{table}_{column}_refers"
    return [
        sa.Column(column, sa.Integer, nullable=False),
        sa.ForeignKeyConstraint([column], ["learners.id"], name=name, ondelete="CASCADE"),
    ]


def _link_posters() -> None:
    """Find the seat that drew each poster on the wall, so that hiding one hides the other."""
    db = op.get_bind()
    shown = sa.text(
        "SELECT entries.room_id, entry FROM entries "
        "JOIN rooms ON rooms.id = entries.room_id WHERE game = 'big_case' AND entry LIKE :show"
    )
    own = sa.text(
        "SELECT digest, file, hidden FROM posters JOIN seats USING (learner_id) "
        "WHERE room_id = :room AND place = :place"
    )
    link = sa.text(
        "UPDATE seats SET poster_digest = :digest, poster_hidden = :hidden "
        "WHERE room_id = :room AND place = :place"
    )
    for room, entry in db.execute(shown, {"show": '[{"type":"Show"%'}).all():
        # A damaged room or poster must not keep the class from opening.
        with suppress(ValueError, LookupError, TypeError):
            show = json.loads(entry)[0]
            seat = {"room": room, "place": show["seat"]}
            for digest, file, hidden in db.execute(own, seat).all():
                if json.loads(file)["drawing"] == show["poster"]:
                    db.execute(link, {**seat, "digest": digest, "hidden": bool(hidden)})


def _erase_the_removed() -> None:
    """Removing a learner used to leave what they had said and drawn in their rooms' logs."""
    db = op.get_bind()
    unowned = sa.text(
        "SELECT room_id, place, opening FROM seats JOIN rooms ON rooms.id = room_id "
        "WHERE game = 'big_case' AND learner_id IS NULL"
    )
    erase = sa.text(
        "UPDATE entries SET entry = :rest "
        "WHERE room_id = :room AND entry LIKE :begins AND entry NOT LIKE :ghosted"
    )
    for room, place, opening in db.execute(unowned).all():
        with suppress(ValueError, LookupError, TypeError):
            if json.loads(opening)["computers"][place]:
                continue
            said, shown = (f'[{{"type":"{move}","seat":{place},' for move in ("Say", "Show"))
            blank = shown + '"poster":{"strokes":[]}},{"type":"TakenDown"}]'
            for begins, rest in ((said, '[{"type":"Unsaid"}]'), (shown, blank)):
                wanted = {"room": room, "begins": f"{begins}%", "ghosted": _GHOSTED}
                db.execute(erase, {**wanted, "rest": rest})


def upgrade() -> None:
    flag, stamp, words = (sa.Boolean, sa.false()), (sa.BigInteger, "0"), (sa.Text, "")
    _add("classes", closed=flag)
    _add("learners", muted=flag, suspended=flag, unnamed=flag)
    _add("learners", locker=words, sat=stamp, rearranged=stamp)
    _add("works", begun=stamp)
    _add("posters", begun=stamp)
    _add("rooms", ended=flag, lag=(sa.Double, "0"))
    _add("seats", taken=stamp, poster_digest=words, poster_hidden=flag)
    _add("entries", hidden=flag)
    _link_posters()
    _erase_the_removed()
    op.create_table(
        "requests",
        sa.Column("id", sa.Integer),
        *_of_a_learner("requests"),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="requests_key"),
        sa.UniqueConstraint("token_hash", name="requests_token_hash_unique"),
        sqlite_autoincrement=True,
    )
    op.create_index("requests_learner_id_index", "requests", ["learner_id"])
    op.create_table(
        "mix_ups",
        sa.Column("id", sa.Integer),
        *_of_a_learner("mix_ups"),
        *_of_a_learner("mix_ups", "owner_id"),
        sa.PrimaryKeyConstraint("id", name="mix_ups_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "withdrawn",
        *_of_a_learner("withdrawn"),
        sa.Column("lesson", sa.Integer, nullable=False),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "lesson", "seed", name="withdrawn_key"),
    )
    own_class = "FROM classes WHERE classes.id = learners.class_id"
    # Browsers already keep work under the class's code and the learner's id.
    op.execute(f"UPDATE learners SET locker = (SELECT code {own_class}) || '-' || id || ':'")
    op.execute(
        f"UPDATE learners SET sat = (SELECT changes {own_class}) "
        "WHERE token_hash IS NOT NULL OR return_code IS NOT NULL"
    )
    # A place that holds work is now kept for its owner without this stand-in for a token.
    op.execute("UPDATE learners SET token_hash = NULL WHERE token_hash LIKE 'held-%'")
