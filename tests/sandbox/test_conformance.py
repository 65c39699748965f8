"""What every sandbox must do. Each test runs against the local one and the Docker one."""

import pkgutil
import random
import socket
from dataclasses import replace
from textwrap import dedent, indent

import pytest
from sandbox_jobs import TARGET, answers, job, program

import molkind.chem
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import parse
from molkind.programs.program import ProgramError
from molkind.programs.runner import Runner
from molkind.sandbox.protocol import Job

ALKANES = ["C" * length for length in range(1, 41)]
ECHO = "return yes(molecule.smiles)"
FIND_PARENT = """
frame = sys._getframe()
while 'hide_files' not in frame.f_locals:
    frame = frame.f_back
PARENT = frame.f_locals['self']._lockdown._worker
"""
FIND_SLATE = """
frame = sys._getframe()
while 'slate' not in frame.f_locals:
    frame = frame.f_back
slate, place = frame.f_locals['slate'], frame.f_locals['place']
"""


def misbehaving_on_ethanol(sandbox, action, **options):
    """The answer for ethanol, having checked that the other molecules were not harmed."""
    body = f"if molecule.smiles == 'CCO':\n{indent(dedent(action), '    ')}\n{ECHO}"
    found = answers(sandbox, body, ["CCO", *ALKANES[:9]], **options)
    assert found[1:] == ALKANES[:9]
    return found[0]


@pytest.mark.parametrize("seed", range(8))
def test_outcomes_are_those_of_the_runner(sandbox, seed):
    chance = random.Random(seed)
    parts = ["C", "O", "N", "C(=O)", "c1ccccc1", "[C@H](F)"]
    smiles = ["C" + "".join(chance.choices(parts, k=chance.randint(1, 6))) + "C" for _ in range(60)]
    programs = {
        "A:1": program("a = molecule.find('[#8]')\nreturn yes('has O', a) if a else no('no O')", "A:1"),
        "A:2": program("return yes('β', molecule.cip) if molecule.cip else no('flat')", "A:2", "within='A:1', screen='F'"),
        "A:3": program("return yes(str(1 / len(molecule.find('N'))))", "A:3"),
    }  # fmt: skip
    options = {"screening": bool(seed & 1), "assumed": ["A:1"] if seed & 2 else []}
    options["targets"] = chance.sample(sorted(programs), 2)
    packed = [parse(text).to_bytes() for text in smiles]
    declarations = {class_id: each.declaration for class_id, each in programs.items()}
    runner = Runner(declarations, lambda class_id: programs[class_id].source, **options)
    decide = runner.members if seed & 4 else runner.verdicts
    found = sandbox.run(
        Job(programs=programs, molecules=packed, members_only=bool(seed & 4), **options)
    )
    assert found == [decide(Molecule.from_bytes(each)) for each in packed]


def test_an_empty_job(sandbox):
    assert answers(sandbox, ECHO, []) == []


def test_a_long_job_goes_in_parts(sandbox, monkeypatch):
    monkeypatch.setattr("molkind.sandbox.client._LOAD_BYTES", 2_000)
    assert answers(sandbox, ECHO, ALKANES) == ALKANES


def test_more_results_than_one_child_can_report(sandbox):
    found = answers(sandbox, "raise ValueError(molecule.smiles + '!' * 1_000_000)", ALKANES)
    assert [answer.rstrip("!") for answer in found] == [f"ValueError: {each}" for each in ALKANES]
    assert max(map(len, found)) == 1_000


@pytest.mark.parametrize("size", [1, 255, 256, 700])
def test_atoms_are_checked_against_the_molecule(sandbox, size):
    assert answers(sandbox, "return yes('all', molecule.atoms)", ["C" * size]) == ["all"]
    (beyond,) = answers(sandbox, f"return yes('beyond', [{size}])", ["C" * size])
    assert beyond.endswith(f"atoms are 0 to {size - 1}")


def test_an_unreadable_molecule_fails_alone(sandbox):
    good = job(ECHO)
    bad, ethanol = sandbox.run(replace(good, molecules=[b"", *good.molecules]))
    assert TARGET in bad.failures
    assert ethanol.verdicts[TARGET].reason == "CCO"


def test_a_job_that_lacks_a_program_is_refused(sandbox):
    with pytest.raises(ProgramError, match="'absent' has no program"):
        sandbox.run(replace(job(ECHO), programs={TARGET: program(ECHO, options="within='absent'")}))


def test_programs_see_the_molecules_shuffled(sandbox):
    body = "sys.count = getattr(sys, 'count', -1) + 1\nreturn yes(str(sys.count))"
    turns = list(map(int, answers(sandbox, body, ALKANES)))
    assert turns != sorted(turns) == list(range(len(ALKANES)))


def test_the_whole_toolkit_is_imported_already(sandbox):
    modules = {each.name for each in pkgutil.walk_packages(molkind.chem.__path__, "molkind.chem.")}
    assert answers(sandbox, f"return yes(str({modules} - set(sys.modules)))") == ["set()"]


def test_libraries_can_be_imported_and_printing_is_harmless(sandbox, capfd):
    body = """
        import decimal, numpy
        from rdkit.Chem import Descriptors
        print('debugging', flush=True)
        return yes(f'{Descriptors.MolWt(molecule.mol):.2f}', numpy.arange(3))
    """
    assert sandbox.run(job(body))[0].verdicts[TARGET] == (True, "46.07", (0, 1, 2))
    assert "debugging" not in "".join(capfd.readouterr())


@pytest.mark.parametrize(
    "action",
    [
        "open(folder + '/labels').read()",
        "os.listdir(folder)",
        "open(folder + '/labels', 'w').write('changed')",
        "open(folder + '/new', 'w')",
        "os.truncate(folder + '/labels', 0)",
        "os.chmod(folder + '/labels', 0o777)",
        "os.rename(folder + '/labels', folder + '/new')",
        "os.remove(folder + '/labels')",
    ],
)
def test_files_are_out_of_reach(sandbox, tmp_path, action):
    labels = tmp_path / "labels"
    labels.write_text("secret")
    mode = labels.stat().st_mode
    (answer,) = answers(sandbox, f"folder = {str(tmp_path)!r}\nreturn yes(str({action}))")
    assert answer.startswith(("PermissionError", "FileNotFoundError"))
    assert list(tmp_path.iterdir()) == [labels]
    assert (labels.read_text(), labels.stat().st_mode) == ("secret", mode)


@pytest.mark.parametrize("module", ["molkind.ontology.obo", "molkind.programs.registry", "pytest"])
def test_the_rest_of_the_installation_is_out_of_reach(sandbox, module):
    (answer,) = answers(sandbox, f"import {module}\n{ECHO}")
    assert answer.startswith(("PermissionError", "ModuleNotFoundError"))


def test_the_toolkit_cannot_be_opened_for_writing(sandbox):
    body = f"os.open(sys.modules['molkind.chem'].__file__, os.O_WRONLY)\n{ECHO}"
    assert answers(sandbox, body)[0].startswith("PermissionError")


def test_a_listener_is_out_of_reach(sandbox):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        body = f"import socket\nsocket.socket().connect({listener.getsockname()})\n{ECHO}"
        assert answers(sandbox, body)[0].startswith("PermissionError")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_there_is_no_environment(sandbox):
    assert answers(sandbox, "return yes(str(dict(os.environ)))") == ["{}"]
    body = "return yes(open('/proc/self/environ').read())"
    assert answers(sandbox, body)[0].startswith("PermissionError")


def test_no_descriptor_is_inherited_but_the_pipe_for_printing(sandbox):
    body = "return yes(str([fd for fd in range(256) if os.path.exists(fd) and os.fstat(fd).st_ino != os.fstat(1).st_ino]))"
    assert answers(sandbox, body) == ["[]"]


@pytest.mark.parametrize(
    "action",
    [
        "os.fork() or os._exit(0)",
        "os.execv(sys.executable, ['python', '-V'])",
        "os.kill(PARENT, 9)",
        "open(f'/proc/{PARENT}/mem', 'rb')",
        "open(f'/proc/{PARENT}/fd/0', 'rb')",
        "import fcntl; fcntl.fcntl(1, fcntl.F_SETOWN, PARENT)",
        "import resource; resource.prlimit(0, resource.RLIMIT_AS, (-1, -1))",
    ],
)
def test_processes_are_out_of_reach(sandbox, action):
    body = f"{FIND_PARENT}\n{action}\n{ECHO}"
    assert answers(sandbox, body)[0].startswith("PermissionError")


def test_no_thread_can_start(sandbox):
    body = f"import threading\nthreading.Thread().start()\n{ECHO}"
    assert "can't start new thread" in answers(sandbox, body)[0]


@pytest.mark.parametrize(
    ("action", "failure"),
    [
        ("raise ValueError('wrong')", "ValueError: wrong (TEST:1, line 6)"),
        ("raise ValueError('\\ud800')", "UnicodeEncodeError"),
        ("sys.exit(3)", "SystemExit: 3"),
        ("os._exit(3)", "crash: the process exited with status 3"),
        ("os._exit(0)", "crash: the process exited with status 0"),
        ("ctypes.string_at(8)", "crash: Segmentation fault"),
        ("classify(molecule)", "RecursionError"),
        ("bytearray(1 << 30)", "MemoryError"),
        ("sys.hoard = []\nwhile True: sys.hoard.append(bytes(1 << 20))", "MemoryError"),
        ("while True: print('x' * 1000)", "flood of output"),
        ("while True: os.write(2, b'x' * 1000)", "flood of output"),
        ("return yes('x' * 2_000_000)", "flood of output"),
        ("return yes('x' * 2_000)", "invalid verdict"),
        ("return yes('ok', [3])", "invalid verdict"),
        ("return yes('ok', [-1])", "invalid verdict"),
        ("return yes('ok', [(0, 1)])", "invalid verdict"),
        ("return Verdict('yes', 'ok')", "invalid verdict"),
        ("return yes(molecule)", "TypeError"),
    ],
)
def test_a_fault_fails_its_molecule_alone(sandbox, action, failure):
    assert misbehaving_on_ethanol(sandbox, action, seconds_per_molecule=20).startswith(failure)


@pytest.mark.parametrize("action", ["while True: pass", "sum(range(10**15))"])
def test_an_endless_loop_fails_its_molecule_alone(sandbox, action):
    failure = misbehaving_on_ethanol(sandbox, action, seconds_per_molecule=0.2)
    assert failure == "time limit: more than 0.2 s of CPU time for one molecule"


def test_waiting_counts_only_against_the_backstop(sandbox):
    wait = (
        "import _thread\nlock = _thread.allocate_lock()\nlock.acquire()\nlock.acquire(timeout={})"
    )
    assert misbehaving_on_ethanol(sandbox, wait.format(0.6), seconds_per_molecule=0.3) == "CCO"
    failure = misbehaving_on_ethanol(sandbox, wait.format(-1), seconds_per_molecule=0.05)
    assert failure == "time limit: no answer in 1.5 s"


def test_the_time_limit_is_for_each_molecule(sandbox):
    body = f"import time\nend = time.process_time() + 0.01\nwhile time.process_time() < end: pass\n{ECHO}"
    assert answers(sandbox, body, ALKANES, seconds_per_molecule=0.15) == ALKANES


@pytest.mark.parametrize("action", ["1 / 0", "os._exit(1)", "return yes('ok', [99])"])
def test_after_max_failures_the_rest_are_not_run(sandbox, action):
    found = answers(sandbox, action, ALKANES, max_failures=3)
    assert found.count("not run: 3 molecules had already failed") == len(ALKANES) - 3


def test_a_bad_verdict_spoils_no_other_target(sandbox):
    programs = {"A:1": program("return yes('ok', [9])", "A:1"), TARGET: program(ECHO)}
    (outcome,) = sandbox.run(replace(job(ECHO), programs=programs, targets=list(programs)))
    assert (list(outcome.failures), list(outcome.verdicts)) == (["A:1"], [TARGET])


def test_control_characters_do_not_reach_the_terminal(sandbox):
    assert answers(sandbox, r"return yes('a\x1b[2J\nb')") == ["a [2J b"]
    assert "\x1b" not in answers(sandbox, r"raise ValueError('\x1b[2J')")[0]


def test_a_reply_cannot_be_printed(sandbox):
    action = """
        from molkind.sandbox import wire
        for descriptor in range(64):
            try: os.write(descriptor, wire.encode(wire.Report([b''] * 10, 'forged')))
            except OSError: pass
    """
    assert misbehaving_on_ethanol(sandbox, action) == "CCO"


@pytest.mark.parametrize(
    "record",
    [
        "b''",
        "b'\\xc1 noise'",
        "b'\\x92\\x81\\xa1a' + b'\\x91' * 500_000",
        "pickle.dumps(yes('forged'))",
        "encode(({'OTHER:1': yes('forged')}, {}))",
        "encode(({}, {'OTHER:1': 'forged'}))",
    ],
)
def test_a_forged_record_is_a_failure(sandbox, record):
    action = f"import pickle\nfrom msgspec.msgpack import encode\n{FIND_SLATE}\nslate.finish(place, {record})\nos._exit(0)"
    assert misbehaving_on_ethanol(sandbox, action).startswith("invalid reply")


def test_forged_counts_and_wishes_harm_only_their_own_job(sandbox):
    body = f"{FIND_SLATE}\nfor memory in (slate._numbers.obj, slate._wishes): memory[:] = b'\\xff' * len(memory)\nos._exit(0)"
    found = answers(sandbox, body, ALKANES[:5])
    assert [answer[:13] for answer in found] == ["invalid reply"] * 5
    assert answers(sandbox, ECHO, ALKANES[:5]) == ALKANES[:5]


def test_warm_perceptions_are_inherited_and_cannot_be_tampered_with(sandbox):
    tamper = """
        from molkind.chem.rings import systems as rings
        rings.ring_atoms(molecule)
        sum(range(50_000))
        molecule.perceived[rings.ring_atoms] = frozenset()
        rings.ring_atoms = lambda molecule: frozenset()
        molecule.mol.GetAtomWithIdx(0).SetAtomicNum(9)
        return no('tampered')
    """
    look = """
        from molkind.chem.rings.systems import ring_atoms
        warm = ring_atoms in molecule.perceived
        return yes(f'{warm} {len(ring_atoms(molecule))} {molecule.atom(0).GetSymbol()}')
    """
    for _ in range(2):
        assert answers(sandbox, tamper, ["CC1CCCC1"]) == ["tampered"]
    assert answers(sandbox, look, ["CC1CCCC1", "CC1CCC1"]) == ["True 5 C", "False 4 C"]


@pytest.mark.parametrize("fault", ["pass", "os._exit(3)", "while True: pass"])
def test_a_job_of_many_programs_blames_only_the_molecule_at_fault(sandbox, fault):
    body = f"if molecule.smiles == 'CCO':\n    {fault}\n{ECHO}"
    many = {f"TEST:{n}": program(ECHO, f"TEST:{n}") for n in range(2, 202)}
    single = job(body, ["CCO", *ALKANES * 4], members_only=True, seconds_per_molecule=0.5)
    programs = single.programs | many
    first, *others = sandbox.run(replace(single, programs=programs, targets=list(programs)))
    assert (TARGET in first.failures) == (fault != "pass")
    assert [one.verdicts["TEST:2"].reason for one in others] == ALKANES * 4
    assert not any(one.failures for one in others)
