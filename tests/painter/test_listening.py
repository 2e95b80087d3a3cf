import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab import data
from sleuthlab.painter import answers, read_words
from sleuthlab.painter.listening import (
    NONE_OF_THESE,
    NOT_SURE,
    TAKE_BACK,
    phrase,
    phrases,
    understand,
)
from sleuthlab.painter.memory import Recollection
from sleuthlab.painter.round import MAX_WORDS
from sleuthlab.painter.suspects import PARTS, VARIANTS, label
from sleuthlab.painter.testimony import script
from sleuthlab.painter.vocabulary import readings, vocabulary
from tests.benchmarks import listening


def child_phrases():
    text = Path(__file__).with_name("child_phrases.txt").read_text(encoding="utf-8")
    for part, lines in re.findall(r"^\[(\w+)\]\n([^[]*)", text, re.MULTILINE):
        for line in lines.strip().splitlines():
            yield part, *line.split(" = ")


def outcome(part, *said):
    understood = understand(part, said)
    return "?" if understood.guesses else (understood.variant or "-")


@pytest.mark.parametrize(("part", "typed", "meant"), list(child_phrases()))
def test_a_childs_words_are_understood(part, typed, meant):
    assert outcome(part, typed) == meant


@pytest.mark.parametrize("part", PARTS)
def test_every_phrase_and_label_is_its_own_variant_whatever_came_before(part):
    for variant, picked in zip(VARIANTS[part], phrases(part), strict=True):
        assert len(picked) <= 26
        assert outcome(part, "it wasn't", picked) == variant
        for before in ([], ["eh"], [NOT_SURE], *([other] for other in phrases(part))):
            assert outcome(part, *before, picked) == variant
            assert outcome(part, *before, label(part, variant)) == variant
        assert outcome(part, f"I think they had {label(part, variant)}") == variant
        assert label(part, variant) in understand(part, [picked]).reply


@pytest.mark.parametrize("part", PARTS)
def test_a_computer_witness_is_understood_hedged_or_not(part):
    for variant, own in script().part[part].variant.items():
        for says in own.says:
            for frame in ("{}", "As I said: {}", *script().hedges):
                assert outcome(part, frame.format(says)) == variant
            for witness in script().witness:
                assert outcome(part, f"{witness.greeting} {says}") == variant
    for seed in range(20):
        assert (
            outcome(part, answers.describe(part, Recollection(None, False), [], Random(seed)))
            == "-"
        )


@pytest.mark.parametrize(
    ("part", "said", "meant"),
    [
        ("contour", ["round", "no wait, square"], "square"),
        ("contour", ["round", "no square"], "?"),
        ("contour", ["round", "no"], "?"),
        ("contour", ["round", "not round"], "?"),
        ("contour", ["round", "not square"], "round"),
        ("contour", ["round", "yes"], "round"),
        ("contour", ["round", "thanks"], "round"),
        ("contour", ["round", "no problem"], "round"),
        ("contour", ["round", NOT_SURE], "-"),
        ("contour", ["square", "with a big jaw"], "square"),
        ("contour", ["not sure but maybe round"], "?"),
        ("contour", ["im not sure if it was round"], "?"),
        ("contour", ["round or square"], "?"),
        ("contour", ["round or square", "the first one"], "round"),
        ("contour", ["round or square", "2"], "square"),
        ("contour", ["round or square", "no, the last one"], "square"),
        ("contour", ["round or square", "not the first one", "yes"], "square"),
        ("contour", ["round or square", "the third one"], "?"),
        ("contour", ["round or square", "yes"], "?"),
        ("contour", ["round or square", "dunno"], "-"),
        ("contour", ["like an egg", "chubby"], "?"),
        ("contour", ["eh", "the first one"], "?"),
        ("contour", ["round", "thats wrnog"], "?"),
        ("contour", ["it wasnt", "round"], "?"),
        ("contour", ["the opposite of", "round"], "?"),
        ("contour", ["round but"], "?"),
        ("eyes", ["he dindt hve glasses", "yes"], "?"),
        ("mouth", ["smiling", "he had no beard"], "smile"),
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
        ("nose", ["round face, long nose"], "long"),
        ("nose", ["the face was round and the nose was long"], "long"),
        ("nose", ["pointy", "he had long hair"], "pointy"),
        ("nose", ["blah"], "?"),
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
        ("nose", "thin eyebrows", "eyes and brows"),
        ("marks", "he was bald", "hair and ears"),
    ],
)
def test_words_about_another_part_are_not_used_and_it_says_so(part, typed, other):
    understood = understand(part, [typed])
    assert understood.variant is None and understood.guesses
    assert f"Never mind the {other}" in understood.reply


@pytest.mark.parametrize("part", PARTS)
def test_a_wrong_guess_is_one_press_from_all_the_other_pictures(part):
    said = [f"{phrases(part)[0]} flibbertigibbet"]
    guesses = understand(part, said).guesses
    assert guesses[0] == VARIANTS[part][0] and len(guesses) <= 3
    rest = understand(part, [*said, NONE_OF_THESE]).guesses
    assert sorted(guesses + rest) == sorted(VARIANTS[part])


@pytest.mark.parametrize(
    "twist",
    ["he dident have {}", "wosnt {}", "{}? no", "{}: nothing", "{} not", "the opposite of {}",
     "less {}", "my dad has {}", "i like {}", "was it {}", "not actually {}", "{} ❌", "0 {}",
     "{} zzyzx", "hardley {}", "nver {}", "anything but {}", "{} jk", "wait no {}"],
)  # fmt: skip
def test_a_twisted_name_is_never_drawn(twist):
    for part, subject in vocabulary().part.items():
        for variant, cues in subject.variant.items():
            said = twist.format(next(readings(cues.names)))
            assert read_words(part, said) != variant, said


@pytest.mark.parametrize("negative", ["didnt", "wasnt", "without", "never", "hardly", "except"])
def test_no_slip_in_a_negative_makes_it_harmless(negative):
    for at in range(len(negative)):
        for letter in ("", "a", "e", "s", "t", "h"):
            slip = negative[:at] + letter + negative[at + 1 :]
            assert read_words("eyes", f"he {slip} glasses") is None, slip


@pytest.mark.slow
def test_the_phrases_that_it_was_tuned_on_are_still_heard_rightly():
    tried = list(listening.trials(listening.PHRASES))
    plain = [each.right for each in tried if each.kind == "plain"]
    hard = [each.misheard for each in tried if each.kind == "hard"]
    assert sum(plain) >= 0.99 * len(plain) > 0
    assert sum(hard) <= 0.01 * len(hard) > 0


@pytest.mark.parametrize(
    ("part", "said", "opposite"),
    [
        ("contour", "the opposite of round", "round"),
        ("contour", "it wasent round", "round"),
        ("contour", "thinner than a circle", "round"),
        ("eyes", "he dident have glasses", "glasses"),
        ("eyes", "glasses: none", "glasses"),
        ("eyes", "eyes wernt closed", "smiling"),
        ("mouth", "more happy than sad", "frown"),
        ("mouth", "smiling, teeth not showing", "grin"),
        ("mouth", "upsidedown smile", "smile"),
        ("hair", "straight instead of curly", "curly"),
        ("hair", "short | no long hair", "long"),
        ("hair", "no hair on the sides but a strip in the middle", "bald"),
        ("nose", "wider than it is long", "long"),
        ("nose", "lol idk u choose", "long"),
        ("marks", "freckles? no", "freckles"),
        ("marks", "nothing on his ears", "earrings"),
        ("marks", "about 12 years old", "wrinkles"),
    ],
)
def test_the_opposite_of_what_was_said_is_not_drawn(part, said, opposite):
    assert understand(part, said.split(" | ")).variant != opposite


@pytest.mark.slow
def test_a_teachers_files_that_know_nothing_of_fits_still_work(tmp_path):
    (own := tmp_path / "lesson_data").mkdir()
    older = Path(__file__).with_name("listening_without_fits.toml").read_text(encoding="utf-8")
    edited = older.replace('"specs", "spectacles", "goggles"', '"specs", "gigs", "goggles"')
    (own / "listening.toml").write_text(edited.replace("A beard", "Whiskery"), encoding="utf-8")
    says = data.locate("testimony.toml").read_text(encoding="utf-8")
    says = says.replace("They wore round glasses.", "No, not a monocle: two of them!", 1)
    (own / "testimony.toml").write_text(says, encoding="utf-8")
    heard = {
        ("eyes", "he wore big black gigs"): "glasses",
        ("eyes", "he dident wear gigs"): None,
        ("eyes", "No, not a monocle: two of them! Probably."): "glasses",
        ("mouth", "Whiskery"): "beard",
        ("hair", "long hair tied in a bun"): "bun",
    }
    code = f"from sleuthlab.painter import *; print([read_words(*each) for each in {list(heard)}])"
    home = {**os.environ, "SLEUTHLAB_HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=home, text=True)
    assert printed.strip() == str(list(heard.values()))


def test_read_words_gives_a_variant_or_none_and_names_a_bad_argument():
    assert read_words("eyes", "no specs, he winks") == "winking"
    assert read_words("eyes", "he dident have glasses") is None
    assert read_words("eyes", "glasses" + " " * 600 + "not") is None
    with pytest.raises(ValueError, match="cannot be 'ears': choose from contour, eyes"):
        read_words("ears", "big")
    with pytest.raises(TypeError, match="one string"):
        read_words("eyes", ["big"])


PIECES = ["no", "not", "yes", "wait", "first", "big", "long", "nose", "was", ",", "and", "one", "a"]
TALK = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=6).map(" ".join)


@given(st.sampled_from(PARTS), st.lists(TALK, max_size=4))
def test_it_never_draws_while_it_asks_and_each_button_does_what_it_says(part, said):
    understood = understand(part, said)
    assert 0 < len(understood.reply) <= MAX_WORDS
    assert bool(understood.guesses) == (bool(said) and understood.reply.endswith("?"))
    assert not (understood.variant and understood.guesses)
    for guess in understood.guesses:
        assert outcome(part, *said, phrase(part, guess)) == guess
    assert outcome(part, *said, NOT_SURE) == "-"
    taken_back = understand(part, [*said, TAKE_BACK])
    assert (taken_back.variant, taken_back.guesses) == (None, VARIANTS[part])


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
