"""The computer detective's pictures, as a witness uses them."""

from sleuthlab.painter import hand
from sleuthlab.painter.listening import NONE_OF_THESE, TAKE_BACK
from tests.ui.test_painter import in_hand, reloaded
from tests.ui.test_party import dealt, reach


def told(words):
    app = dealt("cpp")
    reach(app, "typed-contour")
    app.use("typed-contour", {"words": words})
    return app


def pictures(app):
    return [button.text for button in app.page.select(".pd-guesses button:has(svg)")]


def test_a_guess_is_noted_by_one_press_and_taken_back_by_one():
    app = told("more square than round")
    assert pictures(app)[0] == "A square face" and not app.page.select(".pd-noted")
    app.use(f"say-contour-{NONE_OF_THESE}")
    assert "A square face" not in pictures(app)
    app.use("say-contour-A diamond-shaped face")
    assert "A diamond-shaped face" in app.page.select_one(".pd-noted").text and not pictures(app)

    app = reloaded(app)
    app.use("resume")
    app.use(f"say-contour-{TAKE_BACK}")
    assert len(pictures(app)) == 6 and in_hand(app).state.understanding.variant is None


def test_a_guess_that_was_never_confirmed_is_left_off_the_poster(monkeypatch):
    drawn, draw = [], hand.draw
    monkeypatch.setattr(hand, "draw", lambda parts, rng: drawn.append(parts) or draw(parts, rng))
    app = told("round is what it wasent")
    assert pictures(app)
    reach(app, "typed-nose")
    app.use("typed-nose", {"words": "pointey"})
    reach(app, "search")
    assert {part: variant for part, variant in drawn[-1].items() if variant} == {"nose": "pointy"}


def test_words_that_are_typed_but_unsent_are_not_said_to_be_skipped():
    app = dealt("cpp")
    reach(app, "typed-contour")
    assert "Skip this part" in app.text
    app.use("words", "round")
    assert "That's all" in app.text
