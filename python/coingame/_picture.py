"""A figure."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import _engine


@dataclass(frozen=True, repr=False)
class Picture:
    """A figure that can be saved, and that a notebook displays."""

    svg: str
    _description: str
    _size: str

    def __repr__(self) -> str:
        return f"<Picture: {self._description}>"

    def _repr_svg_(self) -> str:
        return self.svg

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Saves it as PNG or SVG, by the extension. A file is replaced only with `force`."""
        path = Path(path)
        if path.suffix.lower() not in (".png", ".svg"):
            raise ValueError(f"{path} names no picture format; end it in .png or .svg")
        if path.exists() and not force:
            raise FileExistsError(f"{path} exists; choose another name, or pass force=True")
        is_svg = path.suffix.lower() == ".svg"
        content = self.svg.encode() if is_svg else _engine.png(self.svg, self._size)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(content)
            draft.replace(path)
