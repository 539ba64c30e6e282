"""Where we keep what belongs to the user rather than to one game."""

from pathlib import Path

import platformdirs

_NAME = "adjudicator"


def config_folder() -> Path:
    return platformdirs.user_config_path(_NAME, appauthor=False)


def log_file() -> Path:
    return platformdirs.user_log_path(_NAME, appauthor=False) / "tick.log"
