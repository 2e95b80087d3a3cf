"""The few pieces that every picture is made of."""

from html import escape

from sleuthlab.art.palette import EDGE, INK, PAPER

SANS = "'Segoe UI',Roboto,'Helvetica Neue',Arial,sans-serif"
SLAB = "Rockwell,'Roboto Slab','Noto Serif',Georgia,'DejaVu Serif',serif"


def document(width: float, height: float, *body: str) -> str:
    """A standalone picture with no size of its own, so that it fills whatever holds it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">'
        f"{''.join(body)}</svg>"
    )


def sized(svg: str, width: float) -> str:
    """A `document` that is shown by itself, and would otherwise fill the page."""
    return svg.replace("<svg ", f'<svg width="{width:g}" ', 1)


def sheet(width: float, height: float, *body: str) -> str:
    """A `document` on paper, so that it reads on a dark page too."""
    paper = f'<rect x="1" y="1" width="{width - 2:g}" height="{height - 2:g}" rx="11" fill="{PAPER}" stroke="{EDGE}" stroke-width="2"/>'
    return document(width, height, paper, *body)


def place(svg: str, x: float, y: float, width: float, height: float) -> str:
    """One picture positioned inside another."""
    return svg.replace(
        "<svg ", f'<svg x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" ', 1
    )


def inked(*body: str, width: float = 3) -> str:
    """Shapes with the theme's round pen outline."""
    return (
        f'<g stroke="{INK}" stroke-width="{width:g}" stroke-linecap="round" '
        f'stroke-linejoin="round">{"".join(body)}</g>'
    )


def text(words: str, x: float, y: float, size: float, fill: str = INK, font: str = SANS) -> str:
    """Bold words centred on x."""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" font-family="{font}" font-weight="700" '
        f'text-anchor="middle" fill="{fill}">{escape(words)}</text>'
    )
