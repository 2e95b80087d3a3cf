"""No requested path is looked up until it is known to stay inside its folder.

The requests go straight to the routes, with no socket. The file system is a stand-in that notes
each look-up of the requested name, and answers that there is no such file.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from tornado.web import HTTPError

from sleuthlab.serve import paths

ASKER = "tests.serve.unplugged"
ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "path",
    [
        *(r"\\host\share\a.js", "//host/share/a.js", "/etc/passwd", r"a\b.js", "C:a.js", "C:/a.js"),
        *("a.js:stream", "a//b.js", "../a.js", "a/../b.js", "a/.. /b.js", "a.js.", "a.js ", ""),
        *("a\0.js", "a.js\n", "NUL", "a/con.js", "COM1.x.js", "é" * 128),
    ],
)
def test_a_path_that_could_lead_elsewhere_on_any_system_is_refused(path):
    with pytest.raises(HTTPError, match="404"):
        paths.check(path)


@pytest.mark.parametrize(
    "path", ["voila.js", "@jupyter-widgets/base/static/1.f0_a.js", "my café.png", "console.js"]
)
def test_an_ordinary_path_is_let_through(path):
    paths.check(path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "server", ["class", *(pytest.param(each, marks=pytest.mark.slow) for each in ("own", "hub"))]
)
def test_no_route_touches_the_disk_for_such_a_path_and_no_failure_prints_anything(server):
    """In a process of its own, since a server patches its libraries."""
    done = subprocess.run(
        [sys.executable, "-m", ASKER, server],
        env={**os.environ, "SLEUTHLAB_FORK": "0"},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
