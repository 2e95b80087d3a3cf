from unittest import mock

from jinja2 import Environment
from traitlets.config import Config
from voila import notebook_renderer

from sleuthlab.serve.templates import compile_once


def test_a_template_is_compiled_once_until_it_is_edited(tmp_path, monkeypatch):
    monkeypatch.setattr(notebook_renderer, "VoilaExporter", notebook_renderer.VoilaExporter)
    compile_once()

    def page():
        exporter = notebook_renderer.VoilaExporter(template_paths=[str(tmp_path)], config=Config())
        return exporter.environment.get_template("page.j2").blocks.keys()

    with mock.patch.object(
        Environment, "compile", autospec=True, side_effect=Environment.compile
    ) as compiled:
        for count, name in enumerate(["before", "after"], 1):
            (tmp_path / "page.j2").write_text(f"{{% block {name} %}}{{% endblock %}}")
            assert page() == page() == {name}
            assert compiled.call_count == count
