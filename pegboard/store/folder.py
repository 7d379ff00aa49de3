"""Where a computer keeps Pegboard's data."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if chosen := os.environ.get("PEGBOARD_DATA"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Pegboard", appauthor=False)
