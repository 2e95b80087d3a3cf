import io
from functools import cache, partial

import pytest
from pypdf import PdfReader

from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.printing import booklet
from sleuthlab.painter.printing.booklet import Booklet, Paper
from sleuthlab.painter.printing.lettering import Lettering
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import PART_TITLES, PARTS, suspects
from tests.painter.lettering import with_lettering, words_drawn

MM = 72 / 25.4
SKETCH = Drawing((Stroke(((0.1, 0.2), (0.5, 0.9), (0.9, 0.2))), Stroke(((0.5, 0.5),))))


def poster(artist="Ada", offender=7, drawing=SKETCH):
    features = suspects()[offender - 1].variants
    return Poster(drawing, artist, False, "for testing", offender, features, (Grade.GOOD,) * 6)


PRINTABLES = {
    "suspects": booklet.suspect_cards,
    "parts": booklet.parts_cards,
    "blanks": booklet.blank_posters,
    "gallery": lambda: booklet.gallery([poster(f"Artist {n}", n) for n in (11, 22, 33)]),
}


def pages_of(job):
    return PdfReader(io.BytesIO(job.pdf()), strict=True).pages


@cache
def printed(name, paper=Paper.A4):
    return pages_of(Booklet(PRINTABLES[name](), paper, Lettering()))


@cache
def text_of(name):
    return " ".join(" ".join(page.extract_text() for page in printed(name)).split())


def segments(page):
    """Each straight line that has just two ends, in millimetres from the bottom left corner."""
    found, points = [], []
    for operands, operator in page.get_contents().operations:
        if operator in (b"m", b"l"):
            points = [*points * (operator == b"l"), tuple(float(n) / MM for n in operands)]
        elif operator == b"S" and len(set(points)) == 2:
            found.append((points[0], points[-1]))
    return found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "size"), [(Paper.A4, (297, 210)), (Paper.LETTER, (279.4, 215.9))]
)
@pytest.mark.parametrize(
    ("name", "count"), [("suspects", 6), ("parts", 1), ("blanks", 2), ("gallery", 2)]
)
def test_each_printable_has_the_promised_pages_on_the_chosen_paper(name, count, paper, size):
    pages = printed(name, paper)
    assert len(pages) == PRINTABLES[name]().pages == count
    for page in pages:
        assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx(size, abs=0.1)
        assert "/XObject" not in page["/Resources"], "a picture was rasterised"


@pytest.mark.slow
def test_all_48_suspects_have_their_number_and_name():
    for suspect in suspects():
        assert f"SUSPECT {suspect.number} {suspect.name} " in text_of("suspects")
    assert text_of("suspects").count("SUSPECT") == 48


@pytest.mark.parametrize("paper", Paper)
def test_crop_marks_cut_playing_cards_and_stay_7_mm_from_the_edge(paper):
    page = printed("suspects", paper)[0]
    width, height = page.mediabox.width / MM, page.mediabox.height / MM
    marks = segments(page)[-16:]
    xs = sorted({a[0] for a, b in marks if a[0] == b[0]})
    ys = sorted({a[1] for a, b in marks if a[1] == b[1]})
    assert [x - xs[0] for x in xs] == pytest.approx([0, 63, 126, 189, 252], abs=0.02)
    assert [y - ys[0] for y in ys] == pytest.approx([0, 88, 176], abs=0.02)
    assert min(min(x, y, width - x, height - y) for mark in marks for x, y in mark) >= 7


def test_there_is_one_card_for_each_part():
    assert [text_of("parts").count(title) for title in PART_TITLES.values()] == [1] * 6


def test_a_blank_poster_has_places_for_the_artist_the_grades_and_the_number():
    for words in ("WANTED", "drawn by", "No. in pencil", " ".join(("shape", *PARTS[1:]))):
        assert text_of("blanks").count(words) == 4
    assert "?" not in text_of("blanks")


def test_the_gallery_names_each_artist_and_offender():
    for number in (11, 22, 33):
        assert f"drawn by Artist {number} No. {number}" in text_of("gallery")


def test_a_gallery_poster_is_drawn_from_its_strokes():
    stroke = Drawing((Stroke(((0, 0.5), (1, 0.5))),))
    (page,) = pages_of(Booklet(booklet.gallery([poster(drawing=stroke)]), Paper.A4, Lettering()))
    (left, _), (right, _) = segments(page)[0]
    assert right - left == pytest.approx(126 * 1000 / 1140, abs=0.02)


@pytest.mark.parametrize(
    ("artist", "shown", "drawn"),
    [
        ("<b>&amp;**{nb}", "<b>&amp;**{nb}", set()),
        ("a) Tj (\\", "a) Tj (\\", set()),
        ("Zoe\u0308 Даша Νίκη", "Zoë Даша Νίκη", set()),
        ("Nguyễn", "Nguyễn", set()),
        ("Sam 🎨\x00", "Sam", {"🎨"}),
        ("Li 李明", "Li", {"李明"}),
        ("Jo مريم علي", "Jo", {"مريم", "علي"}),
    ],
)
def test_a_name_is_text_but_for_the_words_that_a_browser_draws(artist, shown, drawn):
    job = with_lettering(partial(Booklet, booklet.gallery([poster(artist)]), Paper.A4))
    (page,) = pages_of(job)
    assert f"drawn by {shown} No. 7" in " ".join(page.extract_text().split())
    assert words_drawn(page) == drawn


def test_a_word_that_no_browser_has_drawn_is_never_printed_as_a_gap():
    with pytest.raises(ValueError, match="李明"):
        Booklet(booklet.gallery([poster("李明")]), Paper.A4, Lettering()).pdf()


def test_an_empty_gallery_is_refused():
    with pytest.raises(ValueError, match="no gallery posters"):
        Booklet(booklet.gallery([]), Paper.A4, Lettering())
