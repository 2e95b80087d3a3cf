"""Voila compiles its templates afresh for every page, which is most of what a page costs it."""

from types import CodeType

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from voila import notebook_renderer
from voila.exporter import VoilaExporter

_compiled: dict[tuple[str, str], CodeType | None] = {}


class _Cache(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = _compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key, bucket.checksum] = bucket.code


class _Exporter(VoilaExporter):  # type: ignore[misc]
    @property
    def environment(self) -> Environment:
        environment: Environment = super().environment
        environment.bytecode_cache = _Cache()
        return environment


def compile_once() -> None:
    """Voila has no setting for its exporter. A template that is edited is compiled again."""
    notebook_renderer.VoilaExporter = _Exporter
