"""Puts requests to a server's own routes with no socket, and prints what is wrong with the answers.

Run by test_paths.py, with "own", "class" or "hub".
"""

import asyncio
import builtins
import io
import os
import shutil
import sys
from contextlib import ExitStack, contextmanager
from itertools import product
from unittest import mock
from urllib.parse import quote

from tornado.httputil import HTTPHeaders, RequestStartLine

from sleuthlab import classroom
from sleuthlab.classroom.store import database
from sleuthlab.serve import apps, class_server, opening
from sleuthlab.serve.standalone import Standalone

NAME = "elsewhere.invalid"
SEARCHED = ["static", "labextensions", "api/themes", "templates/lab/static"]
ROOTS = [*SEARCHED, "templates", "files", "render", "render/play", "tree", "api/contents"]
AWAY = [
    *(rf"\\{NAME}\share\a", f"//{NAME}/share/a", rf"/\{NAME}/share/a", f"/{NAME}/a"),
    *(rf"\\?\UNC\{NAME}\a", f"Z:{NAME}", f"Z:/{NAME}/a", rf"a\..\{NAME}", f"../../{NAME}"),
]
STALE = "75db4b54-61fc-4ca3-a61b-8d0afda24684"
ODD = [
    *("nothing", "voila/templates/a", "voila/templates/a/b/c", "voila/labextensions/%ff"),
    *(f"voila/render/play/{'a' * 300}.ipynb", f"voila/api/themes/{'a' * 300}.css"),
    *(f"api/kernels/{STALE}", f"api/kernels/{STALE}/channels", f"voila/api/shutdown/{STALE}"),
    *(f"voila/{root}/missing.{kind}" for root in SEARCHED for kind in ("js", "css")),
]


@contextmanager
def stand_in_disk():
    looked_up = []

    def noting(real):
        def look(path, *more, **options):
            if NAME not in str(path):
                return real(path, *more, **options)
            looked_up.append(path)
            raise FileNotFoundError(2, "No such file", path)

        return look

    calls = [(os, name) for name in ("stat", "lstat", "access", "open", "listdir", "scandir")]
    with ExitStack() as patches:
        for module, name in *calls, (builtins, "open"), (io, "open"):
            patches.enter_context(mock.patch.object(module, name, noting(getattr(module, name))))
        yield looked_up


async def status(app, path, method="GET", **headers):
    finished, written = asyncio.Event(), asyncio.Future()
    written.set_result(None)
    connection = mock.Mock(finish=finished.set)
    connection.context.remote_ip, connection.context.protocol = "127.0.0.1", "http"
    connection.write.return_value = connection.write_headers.return_value = written
    request = app.app.start_request(None, connection)
    line = RequestStartLine(method, app.base_url + path, "HTTP/1.1")
    request.headers_received(line, HTTPHeaders({"Host": "127.0.0.1", **headers}))
    request.finish()
    await finished.wait()
    return connection.write_headers.call_args.args[0].code


async def ask_everything(app):
    assert await status(app, "voila/static/voila.js") == 200
    with stand_in_disk() as looked_up:
        for root in SEARCHED:
            await status(app, f"voila/{root}/{NAME}.css")
            assert looked_up, f"the stand-in does not see what {root} looks up"
            looked_up.clear()
        for root, away, kind, safe in product(ROOTS, AWAY, ("js", "css", "ipynb"), ("", r"\/:")):
            path = f"voila/{root}/{quote(away, safe)}.{kind}"
            for method, takes in ("GET", ""), ("GET", "gzip"), ("HEAD", ""):
                code = await status(app, path, method, **{"Accept-Encoding": takes})
                assert code in (404, 405) and not looked_up, (path, code, looked_up)
    for path, method in product(ODD, ("GET", "HEAD", "POST", "DELETE", "PROPFIND")):
        assert 400 <= (code := await status(app, path, method)) < 500, (path, method, code)


def listen(app):
    app.app.settings["cookie_secret"] = b"0" * 32
    try:
        asyncio.get_event_loop().run_until_complete(ask_everything(app))
    finally:
        shutil.rmtree(app.connection_dir)


def serve_a_hubs_account():
    from jupyter_server.auth import IdentityProvider

    from sleuthlab.serve.hub import server

    os.environ.update(
        {
            database.SETTING: "postgresql://unused",
            classroom.ADDRESS: "http://127.0.0.1/",
            "JUPYTERHUB_SERVICE_URL": "http://127.0.0.1/",
            "JUPYTERHUB_SERVICE_PREFIX": "/user/ana/",
            "JUPYTERHUB_USER": "ana",
        }
    )
    signed_in = type("SignedIn", (IdentityProvider,), {"auth_enabled": False})
    with (
        mock.patch.object(server, "JupyterHubIdentityProvider", signed_in),
        mock.patch.object(server.JupyterHubAuthorizer, "is_authorized", return_value=True),
    ):
        server.serve()


def serve_a_class():
    with mock.patch("builtins.print"), mock.patch.object(class_server, "IOLoop"):
        class_server.serve("127.0.0.1", 1, 1, opening.Opened("", [], []), False, open_browser=False)


def serve_this_computer():
    with mock.patch.object(apps, "IOLoop"):
        apps.serve("127.0.0.1", 1, open_browser=False)


if __name__ == "__main__":
    asyncio.set_event_loop(asyncio.new_event_loop())
    servers = {"own": serve_this_computer, "class": serve_a_class, "hub": serve_a_hubs_account}
    with mock.patch.object(Standalone, "listen", listen):
        servers[sys.argv[1]]()
