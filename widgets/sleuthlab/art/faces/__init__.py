"""Cartoon faces made of six parts, as colour portraits and as pen strokes."""

from sleuthlab.art.faces.icons import part_icon
from sleuthlab.art.faces.pen import guide, strokes
from sleuthlab.art.faces.portraits import VARIANTS, Look, check_variant, portrait

__all__ = ["VARIANTS", "Look", "check_variant", "guide", "part_icon", "portrait", "strokes"]
