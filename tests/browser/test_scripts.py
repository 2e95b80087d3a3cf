"""Names in any script come out in a PNG and a PDF. It needs the fonts that .ci/run installs."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader

from sleuthlab.painter.drawing import Drawing, Ink, Pen, Size, Stroke
from tests.browser.servers import Server
from tests.browser.test_gallery import NOTEBOOK, enter
from tests.course.test_printing import question
from tests.painter.posters import pack, poster

# Each is four letters long, so a script with no font would look just as BOXES does.
NAMES = ("欧阳小明", "محمد", "שלמה", "कमलन", "สมพร", "남궁민준", "🎨🎲🎂🚀")
BOXES = "\u0378" * 4
SIGNATURE = (70, 1332, 1070, 1383)


def with_posters(visitor, posters):
    enter(visitor).upload("add-pack", pack(*posters))
    return visitor


def png_of(visitor, wanted):
    visitor.click(f"poster-{wanted.id}")
    name, content = visitor.download("png")
    visitor.click("to-wall")
    image = Image.open(io.BytesIO(content))
    assert name.endswith(".png") and (image.format, image.size) == ("PNG", (1140, 1580))
    return image.convert("RGB")


def pictures(page):
    """Those that are drawn on it, as their left end, their foot and how opaque each pixel is."""
    found, corner = [], None
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            corner = operands[-2:]
        elif operator == b"Do":
            mask = page["/Resources"]["/XObject"][operands[0]]["/SMask"]
            size = mask["/Width"], mask["/Height"]
            found.append((*corner, Image.frombytes("L", size, mask.get_data())))
    return found


def islands(image):
    """How many stretches of ink there are, from left to right."""
    columns = image.point(lambda opacity: opacity > 127).getprojection()[0]
    return "".join(map(str, [0, *columns])).count("01")


def test_a_png_has_the_ink_and_every_name_and_stays_inside_its_frame(visit, voila):
    across = Stroke(((0.1, 0.2), (0.9, 0.2)), Pen(Size.THICK, Ink.RED))
    rub = Stroke(((0.5, 0.1), (0.5, 0.3)), Pen(ink=Ink.ERASER))
    drawing = Drawing((across, rub, Stroke(((0.5, 0.5),))))
    posters = [poster(drawing=drawing, artist=name, charge="罪" * 48) for name in (*NAMES, BOXES)]
    visitor = with_posters(visit(voila, NOTEBOOK), posters)
    *images, boxed = (png_of(visitor, each) for each in posters)
    for name, image in zip(NAMES, images, strict=True):
        assert image.crop(SIGNATURE).tobytes() != boxed.crop(SIGNATURE).tobytes(), name
    assert len(boxed.crop((35, 1270, 65, 1330)).getcolors()) == 1
    sheet = boxed.crop((70, 250, 1070, 1250))
    assert sheet.getpixel((200, 200)) == (0xC2, 0x3A, 0x2E)
    assert sheet.getpixel((500, 200)) == (255, 255, 255)
    assert sheet.getpixel((500, 500)) == (0x26, 0x20, 0x2E)


def test_a_pack_prints_with_every_name(visit, host):
    boxes = " ".join(BOXES[:length] for length in range(1, 5))
    visitor = with_posters(visit(host, NOTEBOOK), [poster(artist=n) for n in (*NAMES, boxes)])
    visitor.click("gallery-print")
    pages = PdfReader(io.BytesIO(visitor.download("print-gallery")[1]), strict=True).pages
    assert sum(page.extract_text().count("drawn by") for page in pages) == len(NAMES) + 1
    *signed, boxed = (
        [image for x, _, image in pictures(page) if (x > page.mediabox.width / 2) == right]
        for page in pages
        for right in (False, True)
    )
    for name, images in zip(NAMES, signed, strict=True):
        assert images and all(islands(image) and image not in boxed for image in images), name
    assert [islands(image) for image in signed[NAMES.index("محمد")]] == [1], "it is joined up"


@pytest.fixture
def own_questions(browser, tmp_path):
    texts = ["لم محمد ورد", "ทอยลูกเต๋าหนึ่งครั้ง" * 12]
    (tmp_path / "lesson_data").mkdir()
    papers = "".join(question(f"q{n}", text) for n, text in enumerate(texts))
    (tmp_path / "lesson_data/questions_01.toml").write_text(papers, "utf-8")
    with Server(env={"SLEUTHLAB_HOME": str(tmp_path)}) as server:
        yield server


def test_a_worksheet_reads_from_the_right_and_breaks_thai_between_words(own_questions, visit):
    teacher = visit(own_questions, "teacher/lesson_plans.ipynb")
    teacher.click("lesson-1")
    teacher.click("version-A")
    back = PdfReader(io.BytesIO(teacher.download("print-worksheet")[1]), strict=True).pages[1]
    assert "Title q1" in back.extract_text()
    drawn = pictures(back)
    third, second, first = (image for _, _, image in sorted(drawn[:3], key=lambda each: each[0]))
    assert first.width < second.width and islands(second) == 1 < islands(third)
    thai = drawn[3:]
    assert len(thai) >= 48 and len({image.tobytes() for _, _, image in thai}) <= 6
    assert thai[0][1] - thai[-1][1] > 20, "it runs to three lines or more"
