"""Stops a hub that is set up wrongly at its start, before a class finds out."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from sleuthlab import classroom
from sleuthlab.classroom.files import Refused
from sleuthlab.classroom.store import database


def check_settings() -> None:
    # Each learner would get a database of their own, or a file that only one of them can open.
    if not os.environ.get(database.SETTING, "").startswith("postgres"):
        sys.exit(f"sleuthlab: set {database.SETTING} to postgresql://USER:PASSWORD@HOST/NAME.")
    address = urlsplit(os.environ.get(classroom.ADDRESS, ""))
    if address.scheme not in ("http", "https") or not address.netloc:
        sys.exit(f"sleuthlab: set {classroom.ADDRESS} to the hub's address, with its https://.")


def check_hub(teachers: Path) -> None:
    """It also brings the database's schema up to date."""
    check_settings()
    try:
        if not teachers.read_text("utf-8-sig").strip():
            sys.exit(f"sleuthlab: {teachers} is empty. Put each teacher's account on a line.")
    except OSError as error:
        sys.exit(f"sleuthlab: the list of teachers, {teachers}, cannot be read: {error.strerror}.")
    except UnicodeDecodeError:
        sys.exit(f"sleuthlab: save the list of teachers, {teachers}, as UTF-8.")
    try:
        database.Database().engine.dispose()
    except Refused as refusal:
        # The driver's own words are for the administrator, and hold no password.
        sys.exit(f"sleuthlab: {getattr(refusal.__cause__, 'orig', refusal)}")
