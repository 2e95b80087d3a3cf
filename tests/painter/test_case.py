import pytest

from sleuthlab.painter import PARTS, SUSPECTS, Case, read_words


def heard(case):
    return {part: read_words(part, case.hear(part)) for part in PARTS}


@pytest.mark.parametrize("seed", range(5))
def test_perfect_witnesses_describe_the_offender_who_is_secret_until_the_accusation(seed):
    case = Case(seed)
    parts = heard(case)
    [described] = (suspect for suspect in SUSPECTS if suspect.parts == parts)
    assert case.offender is None and described.name not in repr(case)
    assert case.accuse(described.number % 48 + 1) is False and case.offender == described
    assert Case(seed).accuse(described) is True


def test_shaky_witnesses_are_sometimes_wrong_and_stick_to_their_story():
    wrong = 0
    for seed in range(10):
        case = Case(seed, memory="shaky")
        first, second = heard(case), heard(case)
        case.accuse(1)
        assert first == second
        wrong += sum(first[part] != case.offender.parts[part] for part in PARTS)
    assert 8 <= wrong <= 32


def test_the_words_depend_on_the_seed_and_not_on_the_order_of_the_parts():
    forwards, backwards = Case(3), Case(3)
    assert [forwards.hear(p) for p in PARTS] == [backwards.hear(p) for p in PARTS[::-1]][::-1]


def test_a_question_is_answered_truly_and_kept_in_the_testimony():
    answers = set()
    for seed in range(20):
        case = Case(seed)
        words = case.ask("eyes", " has she got  specs? ")
        assert case.testimony == [
            {"part": "eyes", "question": "has she got specs?", "words": words}
        ]
        case.accuse(1)
        answers.add((case.offender.parts["eyes"] == "glasses", words.startswith("Yes")))
    assert answers == {(True, True), (False, False)}


@pytest.mark.parametrize(
    ("do", "cause"),
    [
        (lambda case: case.hear("ears"), "cannot be 'ears'"),
        (lambda case: case.ask("eyes", " "), "must be words"),
        (lambda case: case.ask("eyes", "x" * 121), "up to 120"),
        (lambda case: case.accuse(0), "from 1 to 48, not 0"),
        (lambda case: case.accuse("Coco"), "not 'Coco'"),
        (lambda case: [case.accuse(1), case.accuse(2)], "closed"),
        (lambda case: Case(memory="bad"), "perfect, good, shaky"),
    ],
)
def test_a_mistake_is_named(do, cause):
    with pytest.raises(ValueError, match=cause):
        do(Case(1))
