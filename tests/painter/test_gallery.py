import json
from random import Random

import pytest
from msgspec.structs import replace

from sleuthlab.painter.drawing import Drawing, Ink, Pen, Stroke
from sleuthlab.painter.gallery import (
    MAX_POSTERS,
    PACK,
    RECORD,
    Entry,
    Gallery,
    GalleryFull,
)
from sleuthlab.painter.round import Grade
from sleuthlab.saves import SaveError
from tests.painter.posters import pack, poster, scribble
from tests.samples import SAMPLES

GRADES = (Grade.GOOD, Grade.OKAY, Grade.NO, None, Grade.GOOD, Grade.GOOD)


def holding(*posters):
    gallery = Gallery()
    for each in posters:
        gallery = gallery.keeping(each, now=0)
    return gallery


def test_the_newest_poster_comes_first_even_if_the_clock_goes_back():
    gallery = Gallery().keeping(poster(1), now=900).keeping(poster(2), now=5)
    assert gallery.posters == Gallery.of(gallery.entries).posters == (poster(2), poster(1))


def test_keeping_a_poster_again_changes_its_grades_and_nothing_else():
    gallery = holding(poster(1), poster(2)).keeping(poster(1, grades=GRADES), now=99)
    assert gallery.posters == (poster(2), poster(1, grades=GRADES))
    assert [entry.seen for entry in gallery.entries] == [1, 1]


def test_a_poster_with_whole_number_points_is_the_same_poster_after_a_trip():
    gallery = holding(poster(drawing=Drawing((Stroke(((0, 1), (1, 0))),))))
    assert gallery.with_pack(gallery.pack(), now=0) == gallery


def test_a_race_takes_the_least_seen_posters_first():
    gallery = holding(poster(1), poster(2)).having_seen(poster(2)).with_pack(pack(poster(3)), 0)
    for seed in range(10):
        assert gallery.for_race(10, Random(seed)) == [poster(3), poster(1), poster(2)]
    assert gallery.for_race(1, Random(0)) == [poster(3)]


def test_equally_familiar_posters_race_in_any_order():
    gallery = holding(*map(poster, range(4)))
    assert {gallery.for_race(1, Random(seed))[0] for seed in range(40)} == set(gallery.posters)


def test_a_race_leaves_out_posters_that_nobody_could_solve():
    rubbed = Drawing(
        tuple(Stroke(((0.4, 0.5), (0.6, 0.5)), Pen(ink=ink)) for ink in (Ink.RED, Ink.ERASER))
    )
    gallery = holding(
        poster(1, drawing=Drawing()),
        poster(2, drawing=rubbed),
        poster(3, features=poster(4).features),
        poster(5),
    )
    assert gallery.for_race(10, Random(0)) == [poster(5)]


def test_a_pack_carries_every_poster_in_order_and_they_arrive_unseen():
    ours = holding(poster(1, grades=GRADES), poster(2, artist="Zoë 🎨", by_computer=True))
    theirs = Gallery().with_pack(ours.pack(), now=0)
    assert theirs.posters == ours.posters
    assert [entry.seen for entry in theirs.entries] == [0, 0]


def test_a_pack_adds_each_poster_once_and_leaves_our_grades_alone():
    theirs = pack(poster(1), poster(2), poster(2))
    once = holding(poster(1, grades=GRADES)).with_pack(theirs, now=0)
    assert once.posters == (poster(2), poster(1, grades=GRADES))
    assert once.with_pack(theirs, now=50) == once


def edited(**changes):
    envelope = json.loads(pack(poster(1), poster(2)))
    envelope["content"]["posters"][1].update(changes)
    return json.dumps(envelope)


def too_many():
    envelope = json.loads(pack(poster()))
    envelope["content"]["posters"] *= MAX_POSTERS + 1
    return json.dumps(envelope)


BAD_PACKS = {
    "is empty": lambda: b"",
    "not a poster pack": lambda: b"\x89PNG\r\n\x1a\n\0\0",
    "holds a sketch": lambda: (SAMPLES / "sketch_format_1.json").read_bytes(),
    "part of it is missing": lambda: pack(poster())[:-40],
    "newer version": lambda: pack(poster()).replace(b'"format":1', b'"format":2'),
    "at most 9 MB": lambda: b" " * (PACK.max_bytes + 1),
    "at most 200 posters": too_many,
    "damaged.*offender": lambda: edited(offender=49),
    "damaged.*artist": lambda: edited(artist="x" * 17),
    "off the sheet": lambda: edited(drawing={"strokes": [{"points": [[2, 0]]}]}),
    "1 to 1,000 points": lambda: edited(drawing={"strokes": [{"points": [[0, 0]] * 1001}]}),
    "1,000 strokes": lambda: edited(drawing={"strokes": [{"points": [[0, 0]]}] * 1001}),
}


@pytest.mark.parametrize("cause", BAD_PACKS)
def test_a_bad_pack_is_refused_with_its_cause(cause):
    with pytest.raises(SaveError, match=cause):
        Gallery().with_pack(BAD_PACKS[cause](), now=0)


def test_a_full_gallery_refuses_more_but_still_takes_grades():
    nearly = Gallery().with_pack(pack(*map(poster, range(1, MAX_POSTERS))), now=0)
    with pytest.raises(GalleryFull, match="no room for this pack's 2 new posters"):
        nearly.with_pack(pack(poster(1), poster(500), poster(501)), now=0)
    full = nearly.keeping(poster(0), now=0)
    with pytest.raises(GalleryFull, match="not kept"):
        full.keeping(poster(500), now=0)
    assert full.keeping(poster(0, grades=GRADES), now=0).posters[0].grades == GRADES


@pytest.mark.slow
def test_a_gallery_full_of_the_heaviest_posters_fits_a_pack_that_opens_again():
    drawing = scribble(digits=17)
    entries = [Entry(poster(serial, drawing=drawing), serial, 1) for serial in range(9)]
    full = Gallery.of(entries)
    with pytest.raises(GalleryFull):
        full.keeping(entries[-1].poster, now=0)
    assert 6_000_000 < len(full.pack()) <= PACK.max_bytes < 10_000_000
    assert Gallery().with_pack(full.pack(), now=0).posters == full.posters
    assert RECORD.load(RECORD.dump(entries[0])) == entries[0]


def test_a_poster_that_could_not_be_read_back_is_not_kept():
    with pytest.raises(ValueError, match="artist"):
        holding(replace(poster(), artist=" "))


def test_the_samples_of_format_1_open_and_keep_their_ids():
    gallery = Gallery().with_pack((SAMPLES / "poster_pack_format_1.json").read_bytes(), now=0)
    entry = RECORD.load((SAMPLES / "gallery_poster_format_1.json").read_bytes())
    assert [each.artist for each in gallery.posters] == ["Zoë", "Artist 2"]
    assert (entry.poster, entry.seen) == (gallery.posters[0], 3)
    assert entry.poster.grades == GRADES
    # A record is stored under its id, so a new way to make ids needs a new format.
    assert entry.id == "eebf4dfb6d65fbc95698"
