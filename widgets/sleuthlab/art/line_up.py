"""The 16 faces of Breaking Point's wanted poster."""

# Indexed by 8 * dark_hair + 4 * brown_eyes + 2 * facial_hair + glasses.
NAMES = (
    *("Astrid", "Bea", "Carlos", "Dev", "Esme", "Fern", "Gus", "Hugo"),
    *("Isla", "Jun", "Kofi", "Luca", "Mina", "Nell", "Omar", "Pavel"),
)


def portrait(dark_hair: bool, brown_eyes: bool, facial_hair: bool, glasses: bool) -> str:
    """The suspect with these four traits, as a standalone SVG."""
    hair = "#33262b" if dark_hair else "#fbd850"
    eyes = "#7a4016" if brown_eyes else "#2f9bf0"
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">'
        f'<circle cx="100" cy="90" r="70" fill="{hair}"/>'
        '<circle cx="100" cy="110" r="60" fill="#d9a06f"/>'
        + "".join(
            f'<circle cx="{x}" cy="100" r="12" fill="{eyes}"/>'
            + glasses * f'<circle cx="{x}" cy="100" r="20" fill="none" stroke="#000"/>'
            for x in (76, 124)
        )
        + facial_hair * f'<path d="M70 135h60v20H70z" fill="{hair}"/>'
        + "</svg>"
    )
