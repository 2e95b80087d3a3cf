"""What an earlier release stored still opens whole."""

import gzip
from zipfile import ZipFile

import pytest

from sleuthlab.breaking_point.match import Match
from sleuthlab.classroom.export import ROOM
from sleuthlab.classroom.games import KINDS
from sleuthlab.classroom.overview import Overview
from sleuthlab.classroom.store import classes, posters, presence, teachers
from sleuthlab.classroom.store.database import SETTING, Database
from sleuthlab.painter.gallery import Gallery
from tests.classroom.hand_ins import rows
from tests.samples import SAMPLES
from tests.ui.dashboard.records import Clerk

EXPORT = SAMPLES / "class_export_1.zip"


@pytest.fixture
def first_schema(tmp_path, monkeypatch):
    path = tmp_path / "class.sqlite3"
    path.write_bytes(gzip.decompress((SAMPLES / "class_database_1.sqlite3.gz").read_bytes()))
    monkeypatch.setenv(SETTING, f"sqlite:///{path}")
    yield (database := Database())
    database.engine.dispose()


def contents(overview):
    assert not overview.unreadable_work and not overview.unreadable_rooms
    wall = posters.fetch(overview.database, overview.group.id, [hung.id for hung in overview.wall])
    return {
        "learners": len(overview.members),
        "lessons": len(overview.pieces),
        "marks": sum(piece.result.score for piece in overview.pieces.values()),
        "posters": len(wall),
        "rooms": [(each.room.game, each.played, each.over) for each in overview.rooms.values()],
    }


def test_a_database_of_the_first_schema_opens_with_its_seats_work_and_games(first_schema):
    groups = classes.taught_by(first_schema, teachers.with_key(first_schema, "SAMPLE"))
    found = {group.name: contents(Overview(first_schema, group)) for group in groups}
    assert found["7B"] == {
        "learners": 2,
        "lessons": 0,
        "marks": 0,
        "posters": 1,
        "rooms": [("big_case", 80, True)],
    }
    assert found["Sample class (simulated)"] == {
        "learners": 24,
        "lessons": 63,
        "marks": 346,
        "posters": 11,
        "rooms": [
            ("breaking_point", 78, True),
            ("breaking_point", 186, True),
            ("breaking_point", 77, True),
            ("race", 60, True),
            ("breaking_point", 30, False),
            ("big_case", 12, False),
            ("race", 16, False),
        ],
    }
    assert presence.standing(first_schema, "a" * 32).member.name == "Zoë"


def test_hiding_a_poster_of_the_first_schema_takes_it_off_the_room_that_drew_it(first_schema):
    group = presence.standing(first_schema, "a" * 32).group
    overview = Overview(first_schema, group)
    [hung], [room] = overview.wall, overview.rooms.values()
    drawing = posters.fetch(first_schema, group.id, [hung.id])[hung.id].drawing
    assert drawing in [poster.drawing for _, poster in room.play.posters()]
    posters.hide(first_schema, group.id, hung.id, True)
    overview.look()
    assert drawing not in [poster.drawing for _, poster in room.play.posters()] and room.over


def test_an_exported_room_replays_to_the_end_that_it_records():
    log = ROOM.load((SAMPLES / "room_log_format_1.json").read_bytes())
    play = KINDS[log.game].play(log.opening, None)
    for text, at in log.entries:
        play.apply(text, at)
    assert play.over and play.status(log.players) == log.status


def test_a_first_export_brings_its_list_and_marks_into_a_new_class(school):
    clerk = Clerk(school)
    with ZipFile(EXPORT) as archive:
        clerk.send("list-file", [("class-list.csv", archive.read("class-list.csv"))])
        recorded = rows(archive.read("gradebook.csv"))
    clerk.use("list-use", {})
    clerk.send("hand-ins", [(EXPORT.name, EXPORT.read_bytes())])
    assert len(clerk.everyone) == 24
    assert clerk.marks == [(row["ID"], row["Name"], row["Score"]) for row in recorded]


def test_the_posters_and_games_of_a_first_export_open():
    with ZipFile(EXPORT) as archive:
        games = [archive.read(name) for name in archive.namelist() if name.startswith("games/")]
        pack = archive.read("posters/pack.json")
    assert [Match.from_json(game).game.over for game in games] == [True] * 3
    assert len(Gallery().with_pack(pack, now=0).posters) == 11
