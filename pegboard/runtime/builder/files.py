"""Where the files that are not Python live, in a checkout and in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[2]
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent / "assets"
WEB = PACKAGE / "runtime" / "web"

# A site, by path: files on disk as they are, and files made in memory.
Files = dict[str, Path | bytes]


def files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("[!.]*"))}
    return {
        prefix + name: path
        for name, path in paths.items()
        if path.is_file() and "__pycache__" not in name
    }


def content(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()
