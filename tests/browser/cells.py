"""A notebook's kernel, used through Jupyter Server's API as JupyterLab uses it."""

import json
import urllib.request
from uuid import uuid4

import websocket


class Cells:
    def __init__(self, binder, notebook):
        self.binder = binder
        wanted = {"path": notebook, "type": "notebook", "kernel": {"name": "python3"}}
        self.path = f"api/kernels/{self._post('api/sessions', wanted)['kernel']['id']}"
        self._connect()

    def _post(self, path, body=None):
        sent = json.dumps(body or {}).encode()
        with urllib.request.urlopen(self.binder.link(path), sent, timeout=120) as reply:
            return json.loads(reply.read() or "null")

    def _connect(self):
        address = self.binder.link(f"{self.path}/channels").replace("http", "ws", 1)
        self.socket = websocket.create_connection(address, timeout=120)

    def start(self, code):
        self.asked = uuid4().hex
        header = {"msg_id": self.asked, "msg_type": "execute_request", "version": "5.3"}
        content = {"code": code, "silent": False, "stop_on_error": False}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps({**message, "channel": "shell"}))

    def outputs(self):
        """Of the cell last started, as they come: text, a picture's type, or an error's name."""
        while True:
            message = json.loads(self.socket.recv())
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != self.asked:
                continue
            if content.get("execution_state") == "idle":
                return
            if kind == "stream" and content["text"].strip():
                yield content["text"].strip()
            elif kind == "error":
                yield content["ename"]
            elif kind in ("execute_result", "display_data"):
                yield (
                    "image/png" if "image/png" in content["data"] else content["data"]["text/plain"]
                )

    def run(self, code):
        self.start(code)
        return list(self.outputs())

    def interrupt(self):
        self._post(f"{self.path}/interrupt")

    def restart(self):
        self.socket.close()
        self._post(f"{self.path}/restart")
        self._connect()
