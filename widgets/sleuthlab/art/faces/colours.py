"""The named colours of skin, hair, clothes and backdrops."""

from sleuthlab.art.palette import INK

# Lightest first. The last is as dark as skin can go while ink lines still read on it.
SKINS = ("#ffe2cc", "#f8cda4", "#e6b07e", "#cd915c", "#b17449", "#915b39")

HAIR_COLOURS = {
    "black": "#3d3548",
    "dark": "#3e2b29",
    "brown": "#6b3f26",
    "auburn": "#a2432a",
    "ginger": "#e8782b",
    "blonde": "#fdd550",
    "grey": "#a9aab6",
    "white": "#f1eff2",
    "pink": "#ee6aa7",
    "blue": "#4a86e0",
    "green": "#35b38c",
    "purple": "#8b5cc7",
}

CLOTH_COLOURS = {
    "red": "#dc4a3d",
    "orange": "#f28a30",
    "yellow": "#f6c13a",
    "green": "#3c9d5d",
    "teal": "#1f9ba3",
    "blue": "#3a78cf",
    "navy": "#34477c",
    "purple": "#8458b8",
    "pink": "#ec77a4",
}

BACKDROPS = {
    "sky": "#bfe2f5",
    "mint": "#c3ead3",
    "lemon": "#fbeea9",
    "rose": "#fbd0da",
    "lilac": "#dcd2f5",
    "aqua": "#b5e8e6",
    "lime": "#dcedb0",
}


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def paints(skin: str, hair: str, cloth: str, backdrop: str) -> dict[str, str]:
    """The colour of every role that a shape may name."""
    red, green, blue = bytes.fromhex(hair[1:])
    pale = red + green + blue > 380
    strand = mix(hair, "#7a2a08" if red > blue else "#2a2850", 0.35 if pale else 0.1)
    return {
        "skin": skin,
        "shade": mix(mix(skin, "#d9542b", 0.12), "#3a0c0c", 0.13),
        "glow": mix(skin, "#fff1dc", 0.35),
        "lens": mix(skin, "#f2fbff", 0.6),
        "blush": mix(skin, "#f2544f", 0.17),
        "nose": mix(mix(skin, "#ffd9b8", 0.3), "#f0604a", 0.2),
        "spot": mix(skin, "#2a0a05", 0.78),
        "stubble": mix(mix(skin, hair, 0.3), INK, 0.18),
        "hair": hair,
        "strand": strand if pale else mix(strand, "#120c18", 0.5),
        "shine": mix(hair, "#ffffff", 0.6 if pale else 0.26),
        "curl": strand if pale else mix(hair, "#ffffff", 0.22),
        "cloth": cloth,
        "fold": mix(cloth, "#4a1428", 0.26),
        "backdrop": backdrop,
        "halo": mix(backdrop, "#ffffff", 0.45),
    }
