"""The examples of docs/programs.md, run as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

from authoring import ARYL_ETHER, ARYL_ETHER_GROUP, answer_line, review_all, send_files

from molkind.programs.registry import Registry

PAGE = (Path(__file__).parents[2] / "docs" / "programs.md").read_text(encoding="utf-8")
PROGRAM, SERIES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_tutorial_ends_with_a_shipped_program(tmp_path):
    first, second, third = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    settings = first.splitlines()[0]

    def shell(commands):
        environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        }
        done = subprocess.run(
            ["bash", "-ec", f"{settings}\n{commands}"],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (tmp_path / "ether.py").write_text(PROGRAM)
    assert "awaits review" in shell(first + second)
    questions = (tmp_path / "questions.txt").read_text()
    (tmp_path / "answers.txt").write_text(
        answer_line(questions[questions.index("# CHEBI") :], ARYL_ETHER_GROUP)
    )
    assert "has an ether oxygen attached" in shell(third)
    assert Registry(tmp_path / "my-base").records[ARYL_ETHER[0]].review.own_model


def test_the_series_is_accepted(workspace, tmp_path):
    (tmp_path / "halogens.py").write_text(SERIES)
    send_files(workspace, tmp_path / "halogens.py")
    review_all(workspace, {"CHEBI:37143": "[#6]F", "CHEBI:36683": "[#6]Cl"})
    assert list(workspace.accepted()) == ["CHEBI:36683", "CHEBI:37143"]
