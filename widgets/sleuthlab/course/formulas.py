"""The formulas in question files, such as `1 - push_chance(gap)`. They are parsed, never run."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction

from sleuthlab.course.arithmetic import bounded, divide, power
from sleuthlab.maths import push_chance

MAX_LENGTH = 200

# A formula pasted from a word processor has its signs.
_SIGNS = str.maketrans({"^": "**", "×": "*", "÷": "/", "\u00a0": " ", **dict.fromkeys("−–—", "-")})


def questions_for(suspects: int) -> int:
    """The fewest yes/no questions that are sure to find any one of `suspects`."""
    if suspects < 1 or suspects != int(suspects):
        raise ValueError("questions_for needs a whole number of suspects, 1 or more")
    return (int(suspects) - 1).bit_length()


_FUNCTIONS: dict[str, Callable[..., Fraction | int]] = {
    "ceil": math.ceil,
    "floor": math.floor,
    "max": max,
    "min": min,
    "push_chance": push_chance,
    "questions_for": questions_for,
}
_OPERATORS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: divide,
    ast.Pow: power,
}


def work_out(formula: str, numbers: Mapping[str, int]) -> Fraction:
    """The exact value of `formula`. A ValueError quotes it and says what is wrong."""
    if len(formula) > MAX_LENGTH:
        raise ValueError(f"a formula has at most {MAX_LENGTH} characters")
    try:
        return _value(ast.parse(formula.translate(_SIGNS).strip(), mode="eval").body, numbers)
    except SyntaxError:
        raise ValueError(f"{formula!r} is not a formula") from None
    except (TypeError, ValueError) as error:
        raise ValueError(f"in {formula!r}: {str(error).rstrip('.')}") from None


def fill(words: str, numbers: Mapping[str, int]) -> str:
    """`words` with each {formula} replaced by its value."""
    filled = re.sub(r"\{([^{}]*)\}", lambda found: written(work_out(found[1], numbers)), words)
    if "{" in filled or "}" in filled:
        raise ValueError(f"the curly brackets do not match in {words[:60]!r}")
    return filled


def written(value: Fraction) -> str:
    """As 3/8, 1024 or 65,536."""
    return f"{value.numerator:,}" if value.denominator == 1 and value >= 10_000 else str(value)


def _value(node: ast.expr, numbers: Mapping[str, int]) -> Fraction:
    match node:
        case ast.Constant(int() | float() as number):
            return Fraction(str(number))
        case ast.Name(name):
            if name not in numbers:
                raise ValueError(f"{name} is not one of this question's numbers")
            return Fraction(numbers[name])
        case ast.UnaryOp(ast.USub(), inner):
            return -_value(inner, numbers)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return bounded(_OPERATORS[type(sign)](_value(left, numbers), _value(right, numbers)))
        case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
            values = (_value(argument, numbers) for argument in arguments)
            return Fraction(_FUNCTIONS[name](*(int(v) if v == int(v) else v for v in values)))
    raise ValueError(f"use only numbers, + - * / ^, brackets and {', '.join(_FUNCTIONS)}")
