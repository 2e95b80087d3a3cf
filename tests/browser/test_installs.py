"""Rehearsals of each way to install, from a fresh clone into a new environment."""

import os
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.servers import Server

pytestmark = pytest.mark.slow

PROJECT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
GAME = "play/breaking_point.ipynb"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the files as they are now, committed or not."""
    clone = tmp_path / "clone"
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=PROJECT)
    for name in listed.split("\0"):
        if (PROJECT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, clone / name)
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=t", "-c", "user.email=t@t.invalid", "commit", "-m.", cwd=clone)
    return clone


@pytest.fixture
def programs(tmp_path):
    """The bin folder of a new, empty environment."""
    run(sys.executable, "-m", "venv", tmp_path / "env")
    yield tmp_path / "env" / "bin"
    shutil.rmtree(tmp_path / "env")


def play_a_move(player):
    player.click("guided")
    player.click("draw")
    assert len(player.controls("card-")) == 9


def tour(visitor, home):
    """Open every app from the home page, and come back by its own link."""
    visitor.page.goto(home)
    apps = visitor.page.locator("main a")
    assert apps.count() == len(list(PROJECT.glob("notebooks/*/*.ipynb")))
    for place in range(apps.count()):
        apps.nth(place).click()
        visitor.arrive()
        if visitor.page.url.endswith(GAME):
            play_a_move(visitor)
        visitor.page.get_by_role("link", name="Sleuth Lab home").click()
        expect(visitor.page.get_by_role("heading", name="Play", exact=True)).to_be_visible()
    visitor.page.close()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_from_any_folder(visit, clone, programs, tmp_path, source):
    wanted = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(UV, "build", "--out-dir", tmp_path / "dist", clone)
        [wanted] = (tmp_path / "dist").glob("*.whl")
    run(UV, "pip", "install", "--compile-bytecode", "--python", programs / "python", wanted)
    shutil.rmtree(clone)

    with Server(program=programs / "sleuthlab") as server:
        tour(visit(), server.url)
    with Server("lab", "mine", program=programs / "sleuthlab") as server:
        player = visit(server, GAME)
        play_a_move(player)
        player.page.close()


def test_the_readmes_command_serves_a_fresh_clone_with_bytecode_compiled(visit, clone):
    assert "uv run sleuthlab" in (clone / "README.md").read_text(encoding="utf-8")
    with Server("run", "sleuthlab", program=UV, cwd=clone, patience=600) as server:
        assert list(clone.glob(".venv/lib/*/site-packages/ipycanvas/__pycache__/*.pyc"))
        player = visit(server, GAME)
        play_a_move(player)
        player.page.close()
    shutil.rmtree(clone / ".venv")


class Binder(Server):
    """Jupyter Server as Binder starts it: under a prefix, with a token, and none of our flags."""

    def __init__(self, programs, clone):
        path = f"{programs}{os.pathsep}{os.environ['PATH']}"
        super().__init__(
            "--ip=127.0.0.1",
            "--allow-root",
            "--ServerApp.base_url=/user/a-launch/",
            "--IdentityProvider.token=rehearsal",
            program=programs / "jupyter-lab",
            cwd=clone,
            env={"REPO_DIR": str(clone), "PATH": path},
        )

    def ready(self):
        assert self.process.poll() is None, self.output
        prefix = f"http://127.0.0.1:{self.port}/user/a-launch/"
        try:
            urllib.request.urlopen(f"{prefix}api").close()
        except urllib.error.URLError:
            return None
        return f"{prefix}lab?token=rehearsal"


def test_binder_launches_the_apps_and_jupyterlab_under_a_prefix(visit, clone, programs):
    binder = Binder(programs, clone)
    run(programs / "pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    run("binder/postBuild", cwd=clone, env=binder.env)

    installed = run(programs / "pip", "freeze", "--exclude", "sleuthlab").lower().replace("_", "-")
    pins = (clone / "binder/constraints.txt").read_text().split()
    assert set(installed.split()) - set(pins) == set()

    with binder:
        tour(visit(), binder.url.replace("lab?", "voila?"))
        player = visit(binder, GAME)
        play_a_move(player)
        player.page.close()
