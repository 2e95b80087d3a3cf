import pytest
from msgspec.structs import replace

from sleuthlab.painter.round import Phase
from sleuthlab.painter.solo import Case
from sleuthlab.painter.suspects import suspects
from sleuthlab.painter.testimony import script
from sleuthlab.ui.painter.app import PainterDetective
from tests.ui.driver import Driver
from tests.ui.test_pad import draw, tell


@pytest.fixture
def app():
    return Driver(PainterDetective(seed=1))


def reloaded(app):
    return Driver(PainterDetective(), app.screen.saved)


def phase(app):
    return app.screen.case.view.phase


def seconds_left(app):
    return int(app.page.select_one(".sl-countdown")["data-left"]) / 1000


def to_the_search(app):
    app.use("start")
    while done := app.controls("done-"):
        app.use(done[0])
    app.use("search")


def accuse(app, right):
    opening = app.screen.case.round.opening
    app.use(f"face-{(opening.line_up.index(opening.offender) + (not right)) % 48}")
    app.use("getting")


def test_the_clock_runs_six_parts_of_30_seconds_then_waits_for_the_search(app, time):
    time.pass_by(999)
    app.use("start")
    time.pass_by(179)
    assert (app.screen.case.view.turn, phase(app)) == (5, Phase.TESTIMONY)
    time.pass_by(999)
    app.use("search")
    time.pass_by(59)
    assert phase(app) is Phase.SEARCH
    time.pass_by(1)
    assert "Got away! Time ran out" in app.text


def test_done_gives_the_next_part_its_whole_time_and_a_question_gives_none(app, time):
    app.use("start")
    time.pass_by(20)
    app.use("ask-contour-0")
    assert seconds_left(app) == 10
    app.use("done-contour")
    time.pass_by(29)
    assert app.screen.case.view.turn == 1


@pytest.mark.parametrize(("pace", "turn"), [("standard", 3), ("double", 1), ("off", 0)])
def test_the_clock_can_be_lengthened_or_turned_off(app, time, pace, turn):
    app.use(f"pace-{pace}")
    app.use("start")
    time.pass_by(100)
    assert app.screen.case.view.turn == turn


@pytest.mark.parametrize(("stop", "go"), [("pause", "resume"), ("rules", "rules-page-close")])
def test_a_pause_or_the_rules_stop_the_clock_and_hide_the_faces(app, time, stop, go):
    to_the_search(app)
    time.pass_by(15)
    app.use(stop)
    assert not app.controls("face-")
    time.pass_by(999)
    app.use(go)
    assert seconds_left(app) == 45


def test_a_change_of_pace_keeps_the_share_of_time_left(app, time):
    to_the_search(app)
    time.pass_by(45)
    for key in ("pause", "pace-off", "resume", "pause", "pace-double", "resume"):
        app.use(key)
    assert seconds_left(app) == 30


@pytest.mark.parametrize("spent", [0.5, 20, 41.7])
def test_a_reload_resumes_paused_and_wins_no_time(app, time, spent):
    to_the_search(app)
    time.pass_by(spent)
    again = reloaded(app)
    time.pass_by(999)
    again.use("resume")
    assert 59 - spent <= seconds_left(again) <= 60 - spent
    assert again.screen.case.round.opening == app.screen.case.round.opening


def test_a_kernel_that_outlives_its_page_does_not_go_back_in_time(app, time):
    to_the_search(app)
    stored = app.screen.saved
    time.pass_by(10)
    app.message(found=stored, arriving=True)
    assert (seconds_left(app), app.notices) == (50, [])


def test_a_reload_keeps_the_sketch_and_what_was_said(app):
    app.use("pace-off")
    app.use("start")
    app.use("ask-contour-2")
    draw(app.screen._pad, part="contour")
    again = reloaded(app)
    assert again.text == app.text
    assert again.screen._pad.drawing == app.screen._pad.drawing


def test_a_damaged_save_is_explained_and_a_new_case_can_be_opened(app):
    app.use("start")
    again = Driver(PainterDetective(), app.screen.saved[:-40])
    assert "damaged" in again.text
    again.use("give-up")
    assert again.controls("start")


def test_a_round_whose_page_has_gone_pauses_itself_and_stops_saving(app, time):
    app.use("start")
    for _ in range(6):
        app.message(pulse=True)
        time.pass_by(2)
    assert not app.controls("resume")
    time.pass_by(10)
    assert app.controls("resume") and not time.timers


def test_a_stroke_under_way_when_time_runs_out_is_on_the_poster(app, time):
    app.use("start")
    time.pass_by(180)
    draw(app.screen._pad, part="marks")
    tell(app.screen._pad, type="Lifted")
    app.use("search")
    assert [stroke.part for stroke in app.screen.case.view.poster.strokes] == ["marks"]


def test_a_typed_question_stays_text_and_an_empty_one_is_refused(app):
    app.use("start")
    app.use("typed-contour", {"question": "<img src=x> round?"})
    assert "<img src=x> round?" in app.text and not app.page.select("img")
    app.use("typed-contour", {"question": "  "})
    assert "Type a question" in app.notices[0]


def test_getting_needs_a_face(app):
    to_the_search(app)
    app.use("getting")
    assert (app.notices, phase(app)) == (["Choose a face first."], Phase.SEARCH)


def test_the_tally_runs_across_cases_and_reloads(app):
    for right, outcome in [(True, "Case solved!"), (False, "Got away!"), (True, "Case solved!")]:
        to_the_search(app)
        accuse(app, right)
        app = reloaded(app)
        assert outcome in app.text
        app.use("next-case")
        app = reloaded(app)
    assert "2 of 3 solved" in app.text


def test_the_next_case_starts_on_a_clean_sheet(app):
    app.use("start")
    draw(app.screen._pad)
    while done := app.controls("done-"):
        app.use(done[0])
    app.use("search")
    accuse(app, True)
    app.use("next-case")
    app.use("start")
    assert app.page.select_one(".pad-sheet")["aria-label"] == "A blank sheet"


def test_the_downloaded_poster_has_the_number_and_the_grades(app):
    to_the_search(app)
    accuse(app, True)
    app.use("svg")
    app.use("grade-eyes-good")
    app.use("svg")
    (name, plain), (_, graded) = app.downloads
    assert name == "wanted-case-1.svg"
    assert f"No. {app.screen.case.view.offender}<".encode() in plain
    assert graded.count(b"<polyline") == plain.count(b"<polyline") + 1


def test_rounds_that_differ_only_in_the_offender_show_the_same_but_for_the_testimony():
    def pages(offender):
        app = Driver(PainterDetective(seed=1))
        case = app.screen.case
        app.screen._case = Case(case.setting, replace(case.round.opening, offender=offender))
        keys = ["start", "pad-stamps"]
        for _, part in case.round.opening.turns:
            keys += [f"ask-{part}-2", f"done-{part}"]
        for key in [*keys, "search", "face-3", "getting"]:
            app.use(key)
            page = app.page
            for tag in page.select(".pd-said, [data-slot]"):
                tag.decompose()
            yield str(page)

    *before, verdict = pages(1)
    *other_before, other_verdict = pages(30)
    assert before == other_before
    assert verdict != other_verdict


@pytest.mark.parametrize(("name", "loaded"), [("testimony", script), ("suspects", suspects)])
def test_a_broken_data_file_is_explained_on_the_page(name, loaded, tmp_path, monkeypatch):
    (tmp_path / "lesson_data").mkdir()
    (tmp_path / "lesson_data" / f"{name}.toml").write_text("oops")
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    loaded.cache_clear()
    assert f"{name}.toml cannot be used" in Driver(PainterDetective()).text
