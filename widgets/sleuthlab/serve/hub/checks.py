"""Stops a hub that is set up wrongly at its start, before a class finds out."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from sleuthlab import classroom, folders
from sleuthlab.classroom.store import database
from sleuthlab.refusal import Refused
from sleuthlab.serve import forking


def check_settings() -> None:
    # Each learner would get a database of their own, or a file that only one of them can open.
    if not os.environ.get(database.SETTING, "").startswith("postgres"):
        sys.exit(f"sleuthlab: set {database.SETTING} to postgresql://USER:PASSWORD@HOST/NAME.")
    address = urlsplit(os.environ.get(classroom.ADDRESS, ""))
    if address.scheme not in ("http", "https") or not address.netloc:
        sys.exit(f"sleuthlab: set {classroom.ADDRESS} to the hub's address, with its https://.")
    home = folders.home()
    if os.environ.get("SLEUTHLAB_HOME") and not (os.access(home, os.X_OK) and home.is_dir()):
        sys.exit(f"sleuthlab: SLEUTHLAB_HOME, {home}, is not a folder that this account can read.")


def _check_options() -> None:
    if os.environ.get(forking.SETTING, "") not in ("", "0", "1"):
        sys.exit(f"sleuthlab: set {forking.SETTING} to 0 or 1, or leave it out.")


def check_hub(teachers: Path) -> None:
    """It also brings the database's schema up to date."""
    check_settings()
    _check_options()
    try:
        accounts = teachers.read_text("utf-8-sig").strip()
    except OSError as error:
        sys.exit(f"sleuthlab: the list of teachers, {teachers}, cannot be read: {error.strerror}.")
    except UnicodeDecodeError:
        sys.exit(f"sleuthlab: save the list of teachers, {teachers}, as UTF-8.")
    if not accounts or set(accounts) & set("<>;\t"):
        fault = "holds more than accounts" if accounts else "is empty"
        sys.exit(f"sleuthlab: {teachers} {fault}. Put each teacher's account alone on a line.")
    try:
        database.Database().engine.dispose()
    except Refused as refusal:
        # The driver's own words are for the administrator, and hold no password.
        sys.exit(f"sleuthlab: {getattr(refusal.__cause__, 'orig', refusal)}")
