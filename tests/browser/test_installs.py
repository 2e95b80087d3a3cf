"""Rehearsals of each way to install, from a fresh clone into a new environment."""

import shutil

import pytest

from tests.browser.installs import KEEP_BYTECODE, UV, fresh_clone, new_environment, run
from tests.browser.servers import Server
from tests.browser.test_breaking_point import NOTEBOOK
from tests.browser.tour import NOTEBOOKS, InVoila

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(tmp_path):
    yield tmp_path
    shutil.rmtree(tmp_path)


def play_a_move(player):
    player.click("guided")
    player.click("draw")
    assert len(player.controls("card-")) == 9
    player.page.close()


def installed(programs):
    """Every library's version, and all that Sleuth Lab put there."""
    [packages] = programs.parent.glob("lib/*/site-packages")
    own = ("sleuthlab/**/*", "sleuthlab-*/METADATA", "sleuthlab-*/entry_points.txt")
    files = (file for pattern in own for file in packages.glob(pattern) if file.is_file())
    return (
        {path.name for path in packages.iterdir()},
        {file.relative_to(packages): file.read_bytes() for file in files},
    )


def test_a_wheel_and_a_git_url_install_the_same_copy_which_works_from_any_folder(visit, folder):
    clone = fresh_clone(folder)
    run(UV, "build", "--out-dir", folder / "dist", clone)
    from_wheel = new_environment(folder / "wheel", *(folder / "dist").glob("*.whl"))
    from_git = new_environment(folder / "git", f"git+{clone.as_uri()}")
    shutil.rmtree(clone)
    assert installed(from_git) == installed(from_wheel)
    assert run(from_git / "sleuthlab", "--version") == run(from_wheel / "sleuthlab", "--version")

    sleuthlab = {"program": from_wheel / "sleuthlab", "env": KEEP_BYTECODE, "patience": 180}
    with Server(**sleuthlab) as server:
        way = InVoila(visit(), server.url)
        for notebook in sorted(NOTEBOOKS, key=lambda notebook: notebook == NOTEBOOK):
            way.open(notebook)
        play_a_move(way.visitor)
    with Server("lab", "mine", **sleuthlab) as server:
        play_a_move(visit(server, NOTEBOOK))


def test_the_readmes_command_serves_a_fresh_clone_with_bytecode_compiled(visit, folder):
    clone = fresh_clone(folder)
    assert "uv run sleuthlab" in (clone / "README.md").read_text(encoding="utf-8")
    # So that any bytecode is the install's work, and not an import's.
    quiet = {"PYTHONDONTWRITEBYTECODE": "1"}
    with Server("run", "sleuthlab", program=UV, cwd=clone, env=quiet, patience=600) as server:
        assert list(clone.glob(".venv/lib/*/site-packages/ipycanvas/__pycache__/*.pyc"))
        play_a_move(visit(server, NOTEBOOK))
