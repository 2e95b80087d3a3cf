"""Deque's axe-core, fetched once with npm, and what it finds on a page."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import pytest

VERSION = "4.14.1"
KEPT = Path(__file__).parents[2] / ".axe_cache" / f"axe-{VERSION}.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_RUN = """async ([values, within]) => {
  const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
  const { violations } = await axe.run(within ?? document, options);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.target} ${at.failureSummary}`));
}"""


@cache
def source():
    if not KEPT.exists():
        if not (npm := shutil.which("npm")):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core needs npm.")
        KEPT.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=KEPT.parent) as folder:
            subprocess.run([npm, "pack", "--silent", f"axe-core@{VERSION}"], cwd=folder, check=True)
            with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
                draft = Path(folder, "axe.js")
                draft.write_bytes(package.extractfile("package/axe.min.js").read())
            draft.replace(KEPT)
    return KEPT.read_text(encoding="utf-8")


def violations(page, within=None):
    """The serious and critical ones of WCAG 2.2 AA."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(source())
    return page.evaluate(_RUN, [WCAG_AA, within])
