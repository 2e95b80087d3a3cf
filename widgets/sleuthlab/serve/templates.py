"""Voila compiles its templates afresh for every page, which is most of what a page costs it."""

from typing import NoReturn

from jinja2 import BaseLoader, Environment, MemcachedBytecodeCache, TemplateNotFound


class _Memory(dict[str, bytes]):
    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        self[key] = value


_compiled = MemcachedBytecodeCache(_Memory())  # type: ignore[arg-type]


class CompileOnce(BaseLoader):
    """It finds nothing. A loader is the only setting that is handed the page's environment."""

    def get_source(self, environment: Environment, template: str) -> NoReturn:
        environment.bytecode_cache = _compiled
        raise TemplateNotFound(template)
