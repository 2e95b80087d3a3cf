"""Fresh clones and new environments, and Binder's own steps on them."""

import os
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

from tests.browser.servers import Server

PROJECT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
PREFIX = "/user/a-launch/"
# An install that was not compiled then compiles what it imports, once.
KEEP_BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fresh_clone(folder):
    """A repository of the files as they are now, committed or not."""
    clone = folder / "clone"
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=PROJECT)
    for name in listed.split("\0"):
        if (PROJECT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, clone / name)
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=t", "-c", "user.email=t@t.invalid", "commit", "-m.", cwd=clone)
    return clone


def new_environment(folder, *packages):
    """The bin folder of an environment with only `packages` in it, which are uv's arguments."""
    run(UV, "venv", "--python", sys.executable, folder / "env")
    programs = folder / "env" / "bin"
    run(UV, "pip", "install", "--no-compile-bytecode", "--python", programs / "python", *packages)
    return programs


class Image:
    """What Binder builds: a clone, and an environment made by the files in `binder/`."""

    def __init__(self, folder, *uv_options):
        self.clone = fresh_clone(folder)
        # uv brings the pinned libraries from its cache in a second. pip then has only to agree.
        libraries = "-r", self.clone / "pyproject.toml", "-c", self.clone / "binder/constraints.txt"
        self.programs = new_environment(folder, "pip", *libraries, *uv_options)
        self.env = {
            "REPO_DIR": str(self.clone),
            "PATH": f"{self.programs}{os.pathsep}{os.environ['PATH']}",
            **KEEP_BYTECODE,
        }
        for step in ("pip install -r binder/requirements.txt", "binder/postBuild"):
            run(*step.split(), cwd=self.clone, env={**os.environ, **self.env})


class Binder(Server):
    """Jupyter Server as Binder starts it: on one core, under a prefix, with none of our flags."""

    def __init__(self, image, home, **env):
        one_core = ["--cpu-list", max(os.sched_getaffinity(0))]
        super().__init__(
            *one_core,
            image.programs / "jupyter-lab",
            "--ip=127.0.0.1",
            "--allow-root",
            f"--ServerApp.base_url={PREFIX}",
            "--IdentityProvider.token=rehearsal",
            program="taskset",
            cwd=image.clone,
            env={**image.env, "SLEUTHLAB_HOME": str(home), **env},
            patience=180,
        )
        self.base = f"http://127.0.0.1:{self.port}{PREFIX}"

    def ready(self):
        assert self.process.poll() is None, self.output
        try:
            urllib.request.urlopen(f"{self.base}api").close()
        except urllib.error.URLError:
            return None
        return self.link("lab")

    def link(self, urlpath):
        """Where Binder sends a visitor who asked for `?urlpath=`."""
        return f"{self.base}{urlpath}?token=rehearsal"
