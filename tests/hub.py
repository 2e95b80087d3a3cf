"""A real JupyterHub on loopback, with the configuration that is shipped, and people at it."""

import contextlib
import os
import secrets
import shutil
import site
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import psutil
import pytest

import sleuthlab
from sleuthlab import classroom
from sleuthlab.classroom.store import database
from tests.browser.servers import Server, free_port
from tests.postgresql import missing

SHIPPED = Path(__file__).parents[1] / "docs" / "jupyterhub_config.py"
PROXY = "configurable-http-proxy"


class Hub(Server):
    """Anyone signs in with `password`, and every server runs under the test's own account.

    Given a system `account`, which takes root, the shipped spawner runs them as that one.
    """

    def __init__(self, database_url, teachers, account=None, **env):
        if not shutil.which(PROXY):
            missing(f"JupyterHub needs its proxy: npm install -g {PROXY}")
        super().__init__(env={database.SETTING: database_url, **env}, patience=120)
        self.env[classroom.ADDRESS] = self.url = f"http://127.0.0.1:{self.port}/"
        self.password = secrets.token_hex(8)
        Path(self.cwd, "teachers.txt").write_text("\n".join(teachers), encoding="utf-8")
        spawning = [
            "--JupyterHub.spawner_class=simple",
            f"--SimpleLocalProcessSpawner.home_dir_template={self.cwd}/{{username}}",
        ]
        python = sys.executable
        if account:
            spawning = [f"--ServiceAccountSpawner.account={account}"]
            python = _python_for(account, Path(self.cwd))
            self.env["SLEUTHLAB_HOME"] = self.cwd
        self.command = [
            *(python, "-m", "jupyterhub", f"--config={SHIPPED}"),
            f"--JupyterHub.bind_url={self.url}",
            f"--JupyterHub.hub_port={free_port()}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
            "--JupyterHub.authenticator_class=shared-password",
            f"--SharedPasswordAuthenticator.user_password={self.password}",
            *spawning,
        ]

    def ready(self):
        assert self.process.poll() is None, self.output
        return "JupyterHub is now running" in self.output and self.url

    def prefix(self, account):
        return f"/user/{quote(account, safe='@')}/"

    def sign_in(self, visitor, account):
        """It ends on their home page."""
        page = visitor.page
        page.goto(self.url)
        page.get_by_label("Username").fill(account)
        page.get_by_label("Password").fill(self.password)
        page.get_by_label("Password").press("Enter")
        page.get_by_role("heading", name="Sleuth Lab").wait_for(timeout=180_000)
        return visitor

    def processes(self, account):
        """Their server, and then all that it has started."""
        for child in psutil.Process(self.process.pid).children():
            with contextlib.suppress(psutil.Error):
                if child.environ().get("JUPYTERHUB_USER") == account:
                    return [child, *child.children(recursive=True)]
        return []

    def kernels(self, account=None):
        found = self.processes(account)[1:] if account else super().kernels()
        return [each for each in found if _leads_a_session(each)]

    def __exit__(self, *_):
        # The proxy and the servers would outlive a hub that had to be killed.
        started = []
        with contextlib.suppress(psutil.Error):
            started = psutil.Process(self.process.pid).children(recursive=True)
        super().__exit__()
        for process in started:
            with contextlib.suppress(psutil.Error):
                process.kill()


def _python_for(account, folder):
    """One with our packages that `account` can run. Ours may be in a private home folder."""
    folder.chmod(0o711)
    name = "python{}.{}".format(*sys.version_info)
    packages = [str(Path(sleuthlab.__file__).parents[1]), *site.getsitepackages()]
    python = folder / "env/bin/python"
    for base in Path(sys.executable).resolve(), Path("/usr/bin", name):
        with contextlib.suppress(OSError, subprocess.CalledProcessError):
            subprocess.run(
                [base, "-m", "venv", "--clear", "--without-pip", folder / "env"], check=True
            )
            (folder / "env/lib" / name / "site-packages/ours.pth").write_text("\n".join(packages))
            (folder / "env/share").symlink_to(Path(sys.prefix, "share"))
            trial = [python, "-I", "-c", "import sleuthlab.folders, voila"]
            subprocess.run(trial, user=account, cwd="/", check=True, capture_output=True)
            return str(python)
    pytest.skip(f"{account} cannot read this Python or its packages")


def _leads_a_session(process):
    with contextlib.suppress(psutil.Error, ProcessLookupError):
        return os.getsid(process.pid) == process.pid and process.status() != psutil.STATUS_ZOMBIE
    return False
