import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.cli import expand_file_patterns

ROOT = Path(__file__).parents[2]


def test_a_missing_extra_is_installed_by_the_launchers_script(tmp_path, monkeypatch):
    (tmp_path / "setup").write_text(f'touch "{tmp_path}/library_of_$1.py"')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delenv("MOLKIND_SETUP", raising=False)
    with pytest.raises(MolkindError, match=f"{sys.executable} -m pip install"):
        require("web", "library_of_web")
    monkeypatch.setenv("MOLKIND_SETUP", str(tmp_path / "setup"))
    require("web", "library_of_web")


@pytest.mark.parametrize(("system", "folder"), [("linux-gnu", "bin"), ("msys", "Scripts")])
def test_the_launcher_finds_the_environments_programs(tmp_path, system, folder):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / ".venv" / folder).mkdir(parents=True)
    for name in ("python", "molkind"):
        program = tmp_path / ".venv" / folder / name
        program.write_text(f'#!/bin/sh\necho {name} "$@" "$MOLKIND_SETUP"')
        program.chmod(0o755)
    run = subprocess.run(
        [tmp_path / "scripts/molkind", "serve"],
        env=os.environ | {"OSTYPE": system},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "python -m pip install" in run.stderr
    assert run.stdout == f"molkind serve {tmp_path}/scripts/setup\n"


def test_on_windows_a_smiles_is_no_file_pattern(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Compounds.sdf").touch()
    assert expand_file_patterns(["C*", "*.sdf", "x*"]) == ["C*", "Compounds.sdf", "x*"]
