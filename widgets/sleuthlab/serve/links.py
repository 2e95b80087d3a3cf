"""Shows the folders of a teacher's own notebooks in JupyterLab's file browser."""

from pathlib import Path

OWN_DATA = "my_questions"
OWN_LESSONS = "my_lessons"  # Since `lessons` there holds ours.


def show(folder: Path, link: Path) -> bool:
    """Whether it could. Windows lets few accounts make a link."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not link.exists():
            link.symlink_to(folder, target_is_directory=True)
        return link.samefile(folder)
    except OSError:
        return False
