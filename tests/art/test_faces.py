from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest

from sleuthlab.art import faces
from sleuthlab.art.faces.colours import SKINS
from sleuthlab.art.faces.hair import HAIRSTYLES
from sleuthlab.art.faces.heads import CONTOURS, STANDARD
from sleuthlab.art.faces.paths import encloses, path
from sleuthlab.art.palette import INK

EVERY_VARIANT = [(part, variant) for part, names in faces.VARIANTS.items() for variant in names]
PLAIN = {part: names[0] for part, names in faces.VARIANTS.items()}
LOOK = faces.Look(3, "brown", "jumper", "blue", "sky")


def points(strokes):
    return np.array([point for stroke in strokes for point in stroke])


def gap(one, other):
    """How far the most distant point of either drawing is from the other drawing."""
    distances = np.linalg.norm(points(one)[:, None] - points(other)[None], axis=2)
    return max(distances.min(axis=0).max(), distances.min(axis=1).max())


def luminance(colour):
    channels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(channels < 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def assert_inlines_safely(svg):
    """Many pictures share a page, which sets their size."""
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert root.attrib == {"viewBox": "0 0 200 200"}
    assert not "".join(root.itertext())
    for element in root.iterfind(".//*"):
        assert element.tag.split("}")[1] in {"g", "path"}
        assert not {"id", "style", "filter"} & set(element.attrib)
        for paint in (element.get("fill", "none"), element.get("stroke", "none")):
            assert paint == "none" or paint.startswith("#")
    assert len(svg) < 4000


@pytest.mark.parametrize("part", faces.VARIANTS)
def test_each_variant_changes_the_portrait(part):
    pictures = {faces.portrait(PLAIN | {part: name}, LOOK) for name in faces.VARIANTS[part]}
    assert len(pictures) == len(faces.VARIANTS[part]) >= 6
    for svg in pictures:
        assert_inlines_safely(svg)


@pytest.mark.parametrize(("part", "variant"), EVERY_VARIANT)
def test_strokes_are_lines_on_the_sheet(part, variant):
    for contour in (None, *CONTOURS):
        strokes = faces.strokes(part, variant, contour)
        assert min(map(len, strokes)) >= 2
        assert 0 <= points(strokes).min() < points(strokes).max() <= 1


@pytest.mark.parametrize("part", faces.VARIANTS)
def test_variants_differ_in_shape_when_drawn_with_one_pen(part):
    for one, other in combinations(faces.VARIANTS[part], 2):
        assert gap(faces.strokes(part, one), faces.strokes(part, other)) > 0.025, (one, other)


def test_eyes_noses_and_mouths_keep_their_order_down_the_face():
    heights = [
        [points(faces.strokes(part, name))[:, 1].mean() for name in faces.VARIANTS[part]]
        for part in ("eyes", "nose", "mouth")
    ]
    assert max(heights[0]) < min(heights[1])
    assert max(heights[1]) < min(heights[2])


@pytest.mark.parametrize("contour", CONTOURS)
def test_features_stay_inside_the_contour(contour):
    (outline,) = faces.strokes("contour", contour)
    for part, variant in EVERY_VARIANT:
        if part not in ("contour", "hair") and variant not in ("earrings", "beard"):
            drawn = points(faces.strokes(part, variant, contour))
            assert all(encloses(outline, point) for point in drawn[::3]), variant


@pytest.mark.parametrize(("contour", "hair"), list(product(CONTOURS, HAIRSTYLES)))
def test_hair_leaves_the_brows_cheeks_and_jaw_in_view(contour, hair):
    head = CONTOURS[contour]
    shapes = [shape for shape in HAIRSTYLES[hair].top(head) if shape.fill == "hair"]
    covers = [line for shape in shapes for line in shape.path.traced(4)]
    brows_and_cheeks = [
        (side * x, y) for side in (-1, 1) for x, y in [(23, 70), (33, 76), (40, 115)]
    ]
    jaw = [point for point in head.edge if point[1] > 114]
    assert not any(encloses(cover, point) for cover in covers for point in brows_and_cheeks + jaw)


@pytest.mark.parametrize("contour", CONTOURS)
def test_ears_join_the_head(contour):
    head = CONTOURS[contour]
    for hair in (style for style in HAIRSTYLES.values() if style.ears):
        for ear in hair.ear_shapes(head)[0].path.traced(3):
            assert encloses(head.edge, ear[0])
            assert encloses(head.edge, ear[-1])
            assert not encloses(head.edge, ear[len(ear) // 2])


def test_ink_reads_on_every_skin():
    assert min((luminance(skin) + 0.05) / (luminance(INK) + 0.05) for skin in SKINS) > 2.8


def test_the_guide_is_none_of_the_contours():
    oval, eye_line, centre_line = faces.guide()
    assert min(gap([oval], faces.strokes("contour", name)) for name in CONTOURS) > 0.03
    assert len({y for _, y in eye_line}) == 1
    assert {x for x, _ in centre_line} == {0.5}


def test_each_part_has_its_own_icon():
    icons = {faces.part_icon(part) for part in faces.VARIANTS}
    assert len(icons) == 6
    for icon in icons:
        assert_inlines_safely(icon)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: faces.strokes("chin", "round"), "part cannot be 'chin': choose from contour"),
        (lambda: faces.strokes("nose", "round"), "nose cannot be 'round': choose from button"),
        (lambda: faces.strokes("hair", "bob", "oval"), "contour cannot be 'oval'"),
        (lambda: faces.part_icon("chin"), "part cannot be 'chin'"),
        (lambda: faces.portrait({"contour": "round"}, LOOK), "eyes cannot be ''"),
        (lambda: faces.Look(0, "brown", "jumper", "blue", "sky"), "skin cannot be 0"),
    ],
)
def test_an_unknown_name_is_refused_with_the_choices(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_path_is_written_in_relative_steps():
    assert path("M1 2 L4 1.3 Q5 5 8 1.5 Z").data() == "M1 2l3-.5q1 3.5 4 0z"


def test_fitting_takes_the_standard_scalp_to_each_contour():
    scalp = [point for point in STANDARD.edge if point[1] < 100]
    for head in CONTOURS.values():
        fitted = [head.fit(path(f"M{x:f} {y:f}")).steps[0][1] for x, y in scalp]
        distances = np.linalg.norm(points(fitted)[:, None] - np.array(head.edge)[None], axis=2)
        assert distances.min(axis=1).max() < 2.5
