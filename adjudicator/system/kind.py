"""Which operating system this is."""

import sys
from typing import Literal

System = Literal["linux", "macos", "windows"]
_PLATFORMS: dict[str, System] = {"darwin": "macos", "win32": "windows"}


def this_system() -> System:
    """Any other Unix is treated as Linux."""
    return _PLATFORMS.get(sys.platform, "linux")
