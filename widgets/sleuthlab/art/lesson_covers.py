"""A picture for each lesson's cover, and for its place on the home page."""

from sleuthlab.art import covers


def cover(number: int) -> str:
    return covers.how_many_questions() if number == 3 else covers.should_i_roll()
