"""gridglow figures in notebooks. `gridglow.markdown` and `gridglow.sphinx` put them in pages."""

from .command import Error
from .notebook import Figure, draw

__all__ = ["Error", "Figure", "draw"]
