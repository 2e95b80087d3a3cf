from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab.course import read_number

SPELLINGS = {
    "3/4": [
        *(".75", "0.75", "0,75", ",75", "0,750", "0·75", "+0.75", "7.5e-1", "00.75", "0.75."),
        *("3/4", "\t9 / 12\n", "3÷4", "3⁄4", "3∕4", "¾", "³⁄₄", "3 over 4", "3/4ths", "1.5/2"),
        *("75%", "75 %", "75 Per Cent", "75percent", "75,0%", "%75", "７５％", "٧٥٪", "０。７５"),
        *("3 in 4", "3in4", "3 OUT OF 4", "3 of 4", "a 3 in 4 chance", "3 times in every 4"),
        *("6/8 = 3/4 = 75%", "0.8=3/4"),
        *("three in four", "three quarters", "= 3/4", "about 75%", "\u200e3/4\u00a0", "٠٫٧٥"),
        *("1 − ¼", "1—1/4", "1-(1/2)²", "1 - 2⁻²", "1-2**-2", "3 x 1/4", "3×¼", "1/2·3/2"),
        *("(1/2)(3/2)", "［１＋２］／４", "100% - 25%", "50% of 1.5", "1/2 of 3/2", "1/2+1/4"),
    ],
    "5/2": ["2 1/2", "2½", "2 ½", "2 and a half", "2¹⁄₂", "2,5", "250%", "2\u202f1/2"],
    "-5/2": ["-2 1/2", "−2½", "–2.5", "minus 2.5"],
    "1/3": ["33 1/3%", "33⅓ %", "100/3%", "a third", "25%/75%", "P = 2/6 1/3"],
    "1/6": ["0.1(6)", "0.1666...", "0.16\u0307", "0.166 recurring", "16.6r%", "1/√36"],
    "11/20": ["eleven twentieths", "11 20ths", "fifty-five hundredths", "point five five"],
    "1/4": ["1/2(1/2)", "(1/2)(0.5)"],
    "-3": ["2-5"],
    "1000000": ["1,000,000", "1.000.000", "1 000 000", "1’000’000", "10⁶", "1e6", "1,000,000.0"],
    "2469/2": ["1,234.5", "1.234,5", "1 234,5", "1234,500"],
    "40000000": ["40 million", "forty Million", "40million"],
    "2500000": ["2.5 million", "two million five hundred thousand"],
    "128": ["one hundred and twenty-eight", "a hundred twenty eight"],
    "1/1000": ["1 in a thousand"],
    "500000": ["half a million"],
    "512": ["2^3^2", "2⁹", "2ˆ9"],
    "1024": ["2¹⁰", "1 024"],
    "-4": ["-2^2", "-2²"],
    "1": ["1.000", "1^999999999999", "(-1)^(10^100)"],
}
REFUSALS = {
    "Nothing was typed": ["", "  ", "\u200b"],
    "one or a thousand": ["1,000", "１，０００"],
    "a decimal or thousands": ["12,500", "1/2,048"],
    "odds.*chance": ["5:1", "5 : 1", "5 to 1", "５：１", "5∶1"],
    "divides by zero": ["3/0", "1 in 0", "1/(2-2)", "0^-1", "1 1/0"],
    "too large": ["9^9^9", "9**9**9", "1e999999999", "2^-99999", "(9^400)^400", "9⁹⁹⁹⁹⁹⁹"],
    "not a number.*3/8": ["maybe", "1 2", "1/", "%", "nan", "inf", "0x1f", "exit()", "3!", "1_0"],
    "changes its meaning": [
        "1/2 million",
        "2 hundred 300",
        "not 1/2",
        "at least 3",
        "3 dozen",
        "over 3",
        "<3",
    ],
    "not a number": ["million", "1 2 3", "fifty-fifty"],
    "brackets": ["(1/2", "1/2)"],
    "Which digits are recurring": ["0.16 recurring", "0.3414..."],
    "after the point": ["33% recurring"],
    "no exact square root": ["√2"],
    "points and commas": ["1.2.3", "4,5,6"],
    "decimal point or a times": ["2·5"],
    "not equal": ["3/6 = 1/3", "1/3 = 0.34", "1/6 = 0"],
    "whole number": ["4^0.5"],
    "too long": ["1" * 201, "(" * 100_000],
    "too deeply": ["(" * 90 + "1" + ")" * 90, "-" * 150 + "1"],
}
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.mark.parametrize(("value", "spellings"), SPELLINGS.items())
def test_every_way_of_typing_a_value_reads_the_same(value, spellings):
    assert {typed: read_number(typed) for typed in spellings} == dict.fromkeys(
        spellings, Fraction(value)
    )


@pytest.mark.parametrize(("cause", "texts"), REFUSALS.items())
def test_a_refusal_names_its_cause(cause, texts):
    for typed in texts:
        with pytest.raises(ValueError, match=cause):
            read_number(typed)


@given(st.integers(0, 9999), st.integers(1, 9999), st.sampled_from(["/", " / ", " in ", "÷"]))
def test_any_fraction_reads_exactly_in_narrow_or_wide_characters(top, bottom, line):
    typed = f"{top}{line}{bottom}"
    assert read_number(typed) == read_number(typed.translate(WIDE)) == Fraction(top, bottom)


@given(st.decimals(-999, 999, places=2), st.sampled_from(".,"))
def test_any_decimal_reads_exactly_and_as_a_percentage(number, point):
    typed = f"{number:f}".replace(".", point)
    assert read_number(typed) == read_number(f"{typed}%") * 100 == Fraction(number)


def joined(parts):
    (a, x), sign, (b, y) = parts
    return f"({a}){sign}({b})", {"+": x + y, "−": x - y, "×": x * y}[sign]


@given(
    st.recursive(
        st.fractions(-9, 9, max_denominator=9).map(lambda value: (str(value), value)),
        lambda sums: st.tuples(sums, st.sampled_from("+−×"), sums).map(joined),
        max_leaves=8,
    )
)
def test_any_small_sum_reads_exactly(sum_and_value):
    typed, value = sum_and_value
    assert read_number(typed) == value


@given(st.text() | st.text("0123456789 .,/%^()-+*e½²in:", max_size=30))
def test_any_text_gives_a_fraction_or_a_sentence(typed):
    try:
        assert isinstance(read_number(typed), Fraction)
    except ValueError as error:
        assert str(error).endswith(".")
