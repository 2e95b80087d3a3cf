"""Stops one websocket from hanging the whole server.

Voila 0.5 reads every binary frame as Jupyter's v1 protocol. A socket that has not agreed on that
protocol, as behind some proxies, gets older frames, in which Voila reads a count of about 10**18.
"""

from typing import Any

from voila.tornado import kernel_websocket_handler

_voilas_own = kernel_websocket_handler.read_header_from_binary_message


def mend() -> None:
    kernel_websocket_handler.read_header_from_binary_message = _header


def _header(frame: bytes) -> Any:
    offsets = int.from_bytes(frame[:8], "little")
    return _voilas_own(frame) if offsets < len(frame) else None
