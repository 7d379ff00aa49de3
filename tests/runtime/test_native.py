"""What `flet run` and `flet build` are given. The builds themselves need Flutter."""

import runpy
import subprocess
import sys
import tomllib

import flet as ft
import pytest
from packaging.requirements import Requirement

from pegboard.runtime.builder.files import PACKAGE

ROOT = PACKAGE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


@pytest.mark.parametrize(
    ("system", "serves"),
    [("iOS", False), ("Android", False), ("Darwin", True), ("Windows", True), ("Linux", True)],
)
def test_only_computers_get_the_servers_packages(system, serves):
    # Flet's packager runs the computer's pip, and changes this marker, not sys_platform.
    needs = map(Requirement, PROJECT["project"]["dependencies"])
    names = {
        n.name for n in needs if not n.marker or n.marker.evaluate({"platform_system": system})
    }
    assert ("flet-web" in names, "ifaddr" in names, "flet" in names) == (serves, serves, True)


def test_every_screen_loads_without_what_a_mobile_bundle_leaves_out():
    excluded = PROJECT["tool"]["flet"]["app"]["exclude"]
    assert {"tests", "docs"} <= set(excluded)
    absent = ["flet_web", "ifaddr", *(path.replace("/", ".") for path in excluded)]
    program = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({absent}))
import main, pegboard.app, pegboard.ui
for package in (pegboard.app, pegboard.ui):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


async def test_games_go_in_the_folder_that_flet_gives_the_app(tmp_path, monkeypatch):
    started = []
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path / "app"))
    monkeypatch.setattr(ft, "run", lambda _main, **options: started.append(options["host"]))
    store = runpy.run_path(ROOT / "main.py", run_name="__main__")["open_store"]()
    await store.close()
    assert started == ["127.0.0.1"]
    assert store.path.parent == tmp_path / "app"
