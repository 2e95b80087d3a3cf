"""Stops one page's websocket from hanging the server, or filling the teacher's window."""

import logging
from typing import Any

from tornado.websocket import WebSocketClosedError
from voila.tornado import kernel_websocket_handler

_voilas_own = kernel_websocket_handler.read_header_from_binary_message


def mend() -> None:
    kernel_websocket_handler.read_header_from_binary_message = _header
    for name in "asyncio", "tornado.general", "tornado.application":
        logging.getLogger(name).addFilter(_worth_logging)


def _worth_logging(record: logging.LogRecord) -> bool:
    """A message to a page whose connection has just dropped is not."""
    return not (record.exc_info and isinstance(record.exc_info[1], WebSocketClosedError))


def _header(frame: bytes) -> Any:
    """Voila 0.5 reads every binary frame as Jupyter's v1 protocol.

    A socket that has not agreed on that protocol, as behind some proxies, gets older frames, in
    which Voila finds a count of about 10**18 to loop over.
    """
    offsets = int.from_bytes(frame[:8], "little")
    return _voilas_own(frame) if offsets < len(frame) else None
