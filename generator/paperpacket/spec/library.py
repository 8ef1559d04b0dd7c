"""The packets that come with paperpacket. An id is a file's name without folder or ending."""

from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def library_files() -> dict[str, Path]:
    root = Path(str(files("paperpacket.packets")))
    return {path.stem: path for path in sorted(root.rglob("*.yaml"), key=lambda path: path.stem)}
