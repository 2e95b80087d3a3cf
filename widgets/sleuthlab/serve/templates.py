"""Voila compiles its templates afresh for every page, which is most of what a page costs it."""

from types import CodeType

import htpy as h
from jinja2 import BytecodeCache, Environment, pass_context
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from nbconvert.filters.markdown_mistune import InvalidNotebook
from tornado.web import HTTPError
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

    @pass_context
    def markdown2html(self, context: Context, source: str) -> str:
        """An error here would leave Voila's page loading for ever."""
        try:
            return str(super().markdown2html(context, source))
        except (InvalidNotebook, HTTPError, OSError):
            words = "A picture in cell {number} is missing, or is outside the notebook’s folder."
            number = context["cell"].metadata.get("number")
            return str(h.blockquote[words.format(number=number), h.pre[source]])


def compile_once() -> None:
    """Voila has no setting for its exporter. A template that is edited is compiled again."""
    notebook_renderer.VoilaExporter = _Exporter
