import ctypes
import errno
import platform

import pytest
from sandbox_jobs import program

from molkind.chem.parsing import parse
from molkind.sandbox.protocol import Job


@pytest.mark.parametrize(
    ("action", "failure"), [("while True: pass", "time limit"), ("ctypes.string_at(0)", "crash")]
)
def test_a_faulty_program_fails_alone(sandbox, action, failure):
    programs = {f"TEST:{n}": program("return yes('sound')", f"TEST:{n}") for n in range(5)}
    faulty = f"if molecule.smiles == 'CCO':\n    {action}\nreturn yes('at times')"
    programs["TEST:3"] = program(faulty, "TEST:3")
    molecules = [parse(smiles).to_bytes() for smiles in ("CC", "CCO", "CCN")]
    job = Job(
        programs=programs, targets=list(programs), molecules=molecules, seconds_per_molecule=0.3
    )
    for ethane, ethanol, amine in (sandbox.run(job), sandbox.run(job)):
        assert ethane.verdicts.keys() == amine.verdicts.keys() == programs.keys()
        assert ethanol.verdicts.keys() == programs.keys() - {"TEST:3"}
        assert list(ethanol.failures) == ["TEST:3"]
        assert ethanol.failures["TEST:3"].startswith(failure)


def test_a_kernel_without_landlock_is_named_whatever_it_is_called(monkeypatch):
    plumbing = pytest.importorskip("landlock.plumbing")
    from molkind.sandbox import lockdown

    def refuse():
        ctypes.set_errno(errno.ENOSYS)
        plumbing.syscall_errcheck(-1, refuse, ())

    monkeypatch.setattr(platform, "release", lambda: "6.12.43+deb13-amd64")
    monkeypatch.setattr(lockdown.landlock, "Ruleset", refuse)
    with pytest.raises(OSError, match="Landlock"):
        lockdown.Lockdown(hide_files=True)
