"""A poster from a game on one screen, once the teacher has hidden it on the class's wall."""

from random import Random

from msgspec.structs import replace

from sleuthlab.classroom.store import posters
from sleuthlab.painter.gallery import Gallery
from sleuthlab.painter.players import Player
from sleuthlab.painter.race.record import Record
from sleuthlab.painter.race.rules import Claim, Phase, TimeUp
from tests.painter.posters import poster
from tests.ui.test_lessons_in_class import finish_a_poster


def hide(school, hidden):
    [hung] = posters.wall(school.database, school.group.id)
    posters.hide(school.database, school.group.id, hung.id, hidden)
    school.wait(1.1)


def test_it_leaves_its_artists_verdict_and_gallery_until_it_is_put_back(school):
    page = finish_a_poster(school, school.enrol("Ana"))
    cabinet = page.screen._desk.cabinet
    assert "A sketch of" in page.screen.html and page.controls("svg")
    hide(school, True)
    assert "A sketch of" not in page.screen.html and not page.controls("svg")
    assert page.notices[-1] == "Your teacher has taken down one of your posters."
    page.use(page.page.select_one("[data-grade][aria-pressed=false]")["data-control"])
    assert cabinet.gallery.entries == () and not cabinet.waiting
    hide(school, False)
    assert len(cabinet.gallery.entries) == 1 and page.controls("svg")


def test_the_claims_on_it_in_a_race_round_one_screen_are_cancelled():
    gallery = Gallery()
    for serial in range(10):
        gallery = gallery.keeping(poster(serial), 0)
    players = Player.person("Ana", 0), Player.person("Ben", 1)
    record = Record.new(players, (None, None), gallery, Random(1))
    up = record.entries[0]
    record = replace(record, log=(TimeUp(), Claim(0, up.blank.offender)))
    assert record.mended(gallery, Random(1)) == record
    mended = record.mended(gallery.without(up.source), Random(1))
    view = mended.table().view
    assert (view.phase, view.turn, view.claims) == (Phase.STARTING, 0, {})
    assert mended.entries[0].blank.offender != up.blank.offender
