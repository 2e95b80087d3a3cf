"""A proxy may drop the header by which a browser asks for Jupyter's present protocol."""

import json

import pytest

from sleuthlab.course.syllabus import LESSONS
from tests.browser.classroom import ClassServer
from tests.serve.page import Page

pytestmark = pytest.mark.slow


def test_binary_state_reaches_a_socket_of_the_older_protocol(tmp_path):
    with ClassServer(tmp_path) as server, Page(server, LESSONS[1].notebook) as page:
        assert not page.socket.subprotocol
        page.socket.settimeout(30)
        page.post("comm_info_request")
        while "comms" not in (content := json.loads(page.socket.recv())["content"]):
            pass
        for widget in content["comms"]:
            page.post("comm_msg", comm_id=widget, data={"method": "request_state"})
        while not isinstance(frame := page.socket.recv(), bytes):
            pass
        assert b"buffer_paths" in frame
