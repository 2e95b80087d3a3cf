"""Line icons for buttons, in the colour of the text beside them."""

from sleuthlab.art.svg import document

_PATHS = {
    "back": "M20 12H5M11 5l-7 7 7 7",
    "book": "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    "bulb": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "clock": "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 3",
    "cross": "M6 6l12 12M18 6L6 18",
    "download": "M12 3v12M7 11l5 5 5-5M4 20h16",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "next": "M4 12h15M13 5l7 7-7 7",
    "open": "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
    "pause": "M8 5v14M16 5v14",
    "person": "M12 4a4 4 0 1 0 .01 0zM4 21c0-4 3.5-6 8-6s8 2 8 6",
    "play": "M7 4l13 8-13 8z",
    "screen": "M3 4h18v12H3zM12 16v4M8 20h8",
    "search": "M10 3a7 7 0 1 0 .01 0zM15 15l6 6",
    "tick": "M4 13l5 5L20 6",
}


def icon(name: str) -> str:
    return line_icon(_PATHS[name])


def line_icon(path: str) -> str:
    """An icon from a path on a 24 by 24 grid."""
    return document(
        24,
        24,
        f'<path d="{path}" fill="none" stroke="currentColor" stroke-width="2.4" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
    )
