import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab import data
from sleuthlab.painter import answers
from sleuthlab.painter.listening import NOT_SURE, phrases, understand
from sleuthlab.painter.memory import Recollection
from sleuthlab.painter.round import MAX_WORDS
from sleuthlab.painter.suspects import PARTS, VARIANTS, label
from sleuthlab.painter.testimony import script
from sleuthlab.painter.vocabulary import vocabulary


def child_phrases():
    text = Path(__file__).with_name("child_phrases.txt").read_text(encoding="utf-8")
    for part, lines in re.findall(r"^\[(\w+)\]\n([^[]*)", text, re.MULTILINE):
        for line in lines.strip().splitlines():
            yield part, *line.split(" = ")


def outcome(part, *said):
    understood = understand(part, said)
    return "?" if understood.options else (understood.variant or "-")


@pytest.mark.parametrize(("part", "typed", "meant"), list(child_phrases()))
def test_a_childs_words_are_understood(part, typed, meant):
    assert outcome(part, typed) == meant


@pytest.mark.parametrize("part", PARTS)
def test_every_phrase_and_label_is_its_own_variant_whatever_came_before(part):
    for variant, phrase in zip(VARIANTS[part], phrases(part), strict=True):
        assert len(phrase) <= 26
        for before in ([], ["eh"], [NOT_SURE], *([other] for other in phrases(part))):
            assert outcome(part, *before, phrase) == variant
            assert outcome(part, *before, label(part, variant)) == variant
        assert outcome(part, f"I think they had {label(part, variant)}") == variant
        assert label(part, variant) in understand(part, [phrase]).reply


@pytest.mark.parametrize("part", PARTS)
def test_a_computer_witness_is_understood_hedged_or_not(part):
    for variant, own in script().part[part].variant.items():
        for says in own.says:
            for frame in ("{}", "As I said: {}", *script().hedges):
                assert outcome(part, frame.format(says)) == variant
    for seed in range(20):
        assert (
            outcome(part, answers.describe(part, Recollection(None, False), [], Random(seed)))
            == "-"
        )


@pytest.mark.parametrize(
    ("part", "said", "meant"),
    [
        ("contour", ["round", "no wait, square"], "square"),
        ("contour", ["round", "no square"], "square"),
        ("contour", ["round", "no"], "?"),
        ("contour", ["round", "not round"], "?"),
        ("contour", ["round", "not square"], "round"),
        ("contour", ["round", "yes"], "round"),
        ("contour", ["round", "thanks"], "round"),
        ("contour", ["round", "no problem"], "round"),
        ("contour", ["round", NOT_SURE], "-"),
        ("contour", ["square", "with a big jaw"], "square"),
        ("contour", ["not sure but maybe round"], "round"),
        ("contour", ["im not sure if it was round"], "round"),
        ("contour", ["round or square"], "?"),
        ("contour", ["round or square", "the first one"], "round"),
        ("contour", ["round or square", "2"], "square"),
        ("contour", ["round or square", "no, the last one"], "square"),
        ("contour", ["round or square", "not the first one", "yes"], "square"),
        ("contour", ["round or square", "the third one"], "?"),
        ("contour", ["round or square", "yes"], "?"),
        ("contour", ["round or square", "dunno"], "round"),
        ("contour", ["like an egg", "chubby"], "?"),
        ("contour", ["eh", "no", "the first one"], "long"),
        ("contour", ["eh", "none of those", "neither"], "-"),
        ("mouth", ["smiling", "no beard"], "smile"),
        ("mouth", ["a beard", "and he was smiling"], "beard"),
        ("mouth", ["a beard", "no, he was just smiling"], "smile"),
        ("mouth", ["no beard or moustache"], "?"),
        ("mouth", ["facial hair", "not a beard", "yep"], "moustache"),
        ("eyes", ["pretty", "YES"], "lashes"),
        ("eyes", ["pretty", "👍"], "lashes"),
        ("eyes", ["pretty", "i think so"], "lashes"),
        ("eyes", ["pretty", "i dont think so"], "?"),
        ("eyes", ["pretty", "no"], "?"),
        ("eyes", ["his nose was wide but his eyes were sleepy"], "sleepy"),
        ("nose", ["round face long nose"], "long"),
        ("nose", ["the face was round the nose was long"], "long"),
        ("nose", ["pointy", "he had long hair"], "pointy"),
        ("nose", ["small", "the second one"], "tiny"),
        ("hair", ["no hair"], "bald"),
        ("hair", ["not bald"], "?"),
    ],
)
def test_a_conversation_ends_where_the_witness_meant(part, said, meant):
    assert outcome(part, *said) == meant


@pytest.mark.parametrize(
    ("part", "typed", "other"),
    [
        ("contour", "he had a long nose", "nose"),
        ("hair", "a curly moustache", "mouth and beard"),
        ("eyes", "a round face", "face shape"),
        ("nose", "long hair", "hair and ears"),
        ("marks", "he was bald", "hair and ears"),
    ],
)
def test_words_about_another_part_are_not_used_and_it_says_so(part, typed, other):
    understood = understand(part, [typed])
    assert understood.variant is None and understood.options
    assert f"Never mind the {other}" in understood.reply


@pytest.mark.parametrize("part", PARTS)
def test_any_variant_can_be_reached_with_no_and_the_offered_answers(part):
    for variant, phrase in zip(VARIANTS[part], phrases(part), strict=True):
        said = ["flibbertigibbet"]
        while (understood := understand(part, said)).options and len(said) < 6:
            said.append(phrase if phrase in understood.options else "no")
            if "Yes" in understood.options and label(part, variant) in understood.reply:
                said[-1] = "Yes"
        assert (understood.variant, understood.options) == (variant, ())


PIECES = ["no", "not", "yes", "wait", "first", "big", "long", "nose", "was", ",", "and", "one", "a"]
TALK = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join)


@given(st.sampled_from(PARTS), st.lists(TALK, max_size=4))
def test_it_always_has_a_reply_and_each_option_answers_its_question(part, said):
    understood = understand(part, said)
    assert 0 < len(understood.reply) <= MAX_WORDS
    assert bool(understood.options) == (not said or "Did they have" in understood.reply)
    for option in understood.options:
        after = understand(part, [*said, option])
        if option in phrases(part):
            assert after.variant == VARIANTS[part][phrases(part).index(option)]
        assert not after.options if option != "No" else after.reply != understood.reply


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("variant.pear", "variant.plum", "the variants of contour lack pear"),
        ("A square face", "A round face", "the same phrase"),
        ("A square face", "A face that is ever so square", "length <= 26"),
        ('"kite"', '"the"', "no words that count"),
        ('"kite"', '"one two three four five six"', "more than 5 words"),
    ],
)
def test_a_mistake_in_a_teachers_file_is_named(old, new, cause, tmp_path, monkeypatch):
    text = data.locate("listening.toml").read_text(encoding="utf-8").replace(old, new)
    (tmp_path / "lesson_data").mkdir()
    (tmp_path / "lesson_data" / "listening.toml").write_text(text, encoding="utf-8")
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    with pytest.raises(data.DataError, match=cause):
        vocabulary.__wrapped__()
