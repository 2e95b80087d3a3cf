import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab import data
from sleuthlab.painter import answers
from sleuthlab.painter.memory import Recollection
from sleuthlab.painter.round import MAX_WORDS
from sleuthlab.painter.suspects import PARTS, VARIANTS, suspects
from sleuthlab.painter.testimony import script

VERDICTS = ("Yes!", "No.", "Sort of.")


def reply(part, variant, question, said=()):
    return answers.answer(part, Recollection(variant, True), question, said, Random(0))


def test_no_witness_is_a_suspect():
    assert not {w.name for w in script().witness} & {s.name for s in suspects()}


def test_no_two_variants_share_a_description():
    said = [s for topic in script().part.values() for v in topic.variant.values() for s in v.says]
    assert len(set(said)) == len(said) >= 3 * sum(map(len, VARIANTS.values()))


@pytest.mark.parametrize("part", PARTS)
def test_every_suggested_question_and_every_cue_gets_its_own_answer(part):
    for question in script().part[part].question:
        for variant in VARIANTS[part]:
            wanted = f"No. {question.no}"
            if variant in question.true_of:
                wanted = f"Yes! {question.yes}"
            if variant in question.partly:
                wanted = f"Sort of. {script().part[part].variant[variant].says[0]}"
            for asked in (question.ask, *question.cues):
                assert reply(part, variant, asked) == wanted, asked


@pytest.mark.parametrize(
    ("part", "variant", "asked", "start"),
    [
        ("eyes", "glasses", "DOES HE WEAR SPECS", "Yes!"),
        ("eyes", "bushy", "are their eyebrows big??", "Yes!"),
        ("eyes", "bushy", "are their eyes big??", "No."),
        ("eyes", "winking", "is one eye closed", "Yes!"),
        ("hair", "plaits", "has she got braids", "Yes!"),
        ("hair", "bob", "can you see their ears?", "No."),
        ("mouth", "grin", "did they have a mustache", "No."),
        ("contour", "pointed", "pointy chin?", "Yes!"),
        ("contour", "pear", "did he have a big chin?", "Yes!"),
        ("contour", "pointed", "did he have a big chin?", "No."),
        ("contour", "diamond", "was her forehead small", "Yes!"),
        ("contour", "square", "like minecraft?", "They had a square face."),
        ("contour", "round", "like minecraft?", "They did not have a square face."),
        ("hair", "quiff", "did he look like elvis", "They had a tall quiff."),
        ("hair", "spiky", "does it stick up", "Yes!"),
        ("mouth", "beard", "a goatee?", "They had a beard."),
        ("mouth", "beard", "was he beardless", "They had a beard."),
        ("marks", "freckles", "any frekles", "There were freckles"),
        (
            "contour",
            "long",
            "any freckles?",
            "One part at a time, detective! Just now I may only speak of the face shape.",
        ),
        ("marks", "mole", "where is the mole?", "Put one fat dot"),
        ("marks", "scar", "where is the mole?", "There was no mole."),
        ("marks", "mole", "is there a mole by the nose", "There was one mole."),
        ("nose", "wide", "like a pig?", "Not sure about that. All I know"),
        ("nose", "long", "How do I draw it?", "Draw a tall"),
        ("nose", "long", "was it wonky, the nose", "Not sure about that."),
        ("contour", "long", "is the nose long?", "One part at a time"),
        ("nose", "long", "any glasses?", "One part at a time"),
        ("hair", "bun", "what colour was it", "It was too dark"),
        ("hair", "bun", "was it a man?", "Not sure."),
        ("hair", "bun", "flibbertigibbet", "Sorry, I didn't follow"),
        ("hair", "bun", "???", "Sorry, I didn't follow"),
    ],
)
def test_everyday_questions_are_understood_or_kindly_declined(part, variant, asked, start):
    assert reply(part, variant, asked).startswith(start)


@pytest.mark.parametrize(
    "twist",
    ["not {}", "isn't it {}", "no {}", "never {}", "without {}", "anything but {}", "non-{}",
     "{} or not", "less {} than mine", "the opposite of {}", "was the dog {}", "un {}", "¿sin {}?",
     "{} ❌", "dident {}", "{} in"],
)  # fmt: skip
def test_a_twisted_question_never_gets_a_yes_or_a_no(twist):
    for part, topic in script().part.items():
        for question in topic.question:
            for variant in VARIANTS[part][:2]:
                assert not reply(part, variant, twist.format(question.cues[0])).startswith(VERDICTS)


def test_a_negated_or_double_question_gets_the_plain_facts():
    assert reply("eyes", "glasses", "so no glasses?") == "They wore round glasses."
    assert reply("marks", "scar", "a mole or a scar?") == (
        "There was a stitched scar. There was no mole."
    )


def test_asking_for_more_brings_new_words_while_there_are_any():
    said = []
    for _ in range(4):
        said.append(reply("nose", "tiny", answers.MORE, said))
    assert set(said[:3]) == set(script().part["nose"].variant["tiny"].says)
    assert said[3].startswith("As I said")


@pytest.mark.parametrize("part", PARTS)
def test_a_doubtful_witness_gives_the_same_facts_with_a_hedge(part):
    for variant in VARIANTS[part]:
        doubtful = Recollection(variant, sure=False)
        for asked in (answers.HOW, *(question.ask for question in script().part[part].question)):
            hedged = {frame.format(reply(part, variant, asked)) for frame in script().doubts}
            assert answers.answer(part, doubtful, asked, [], Random(1)) in hedged


def test_a_doubtful_witness_does_not_repeat_a_hedge_while_there_are_others():
    said = []
    for _ in script().hedges:
        said.append(answers.describe("nose", Recollection("tiny", False), said, Random(0)))
    for hedge in script().hedges:
        assert sum(hedge.format("").strip() in line for line in said) == 1


@pytest.mark.parametrize("part", PARTS)
def test_a_witness_with_no_idea_never_comes_up_with_one(part):
    blank = Recollection(None, sure=False)
    said = [answers.describe(part, blank, [], Random(0))]
    for asked in (answers.MORE, answers.HOW, *(q.ask for q in script().part[part].question)):
        said.append(answers.answer(part, blank, asked, said, Random(0)))
    assert all("not sure" in line.lower() and not line.startswith(VERDICTS) for line in said)
    assert len(set(said[:5])) == 5
    assert "contour" not in " ".join(said)


@given(st.sampled_from(PARTS), st.text(max_size=120), st.booleans(), st.booleans())
def test_any_text_gets_an_answer_that_the_round_accepts(part, asked, recalled, sure):
    recollection = Recollection(VARIANTS[part][0] if recalled else None, sure)
    assert 0 < len(answers.answer(part, recollection, asked, [], Random(0))) <= MAX_WORDS


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (r"variant\.pear", "variant.plum", "the variants of contour lack pear"),
        (r'  "A head like the full moon.*\n', "", "length >= 3"),
        (r'true_of = \["round"\]', 'true_of = ["oval"]', "names 'oval'"),
        (r'similar = \["wide"\]', 'similar = ["glasses"]', "cannot be similar to 'glasses'"),
        (r"\{\} Probably", "Probably", "doubts|hedges"),
        ('name = "Gus"', 'name = "Bob"', "a witness must be one of"),
        (r'cues = \["round"', 'cues = ["?"', "has no words"),
    ],
)
def test_a_mistake_in_a_teachers_file_is_named(old, new, cause, tmp_path, monkeypatch):
    text = re.sub(old, new, data.locate("testimony.toml").read_text(encoding="utf-8"))
    (tmp_path / "lesson_data").mkdir()
    (tmp_path / "lesson_data" / "testimony.toml").write_text(text, encoding="utf-8")
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    with pytest.raises(data.DataError, match=cause):
        script.__wrapped__()
