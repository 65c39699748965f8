"""A sandbox starts or says why not, survives its worker, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from sandbox_jobs import answers

from molkind.cli import main
from molkind.sandbox.opening import open_sandbox
from molkind.sandbox.protocol import SandboxUnavailable

linux = pytest.mark.skipif(sys.platform != "linux", reason="the local sandbox needs Linux")
ECHO = "return yes(molecule.smiles)"
CALLER = """
import signal, sys
from sandbox_jobs import answers
from molkind.sandbox.opening import open_sandbox
# A shell's background job starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
with open_sandbox(sys.argv[1]) as sandbox:
    print(flush=True)
    answers(sandbox, "sum(range(10**15))", seconds_per_molecule=600)
"""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def children(pid):
    return set(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.fixture
def containers(kind, request):
    if kind == "local":
        return list
    client = request.getfixturevalue("docker_engine")
    return lambda: client.containers.list(all=True, ignore_removed=True)


@pytest.fixture
def workers(kind, containers):
    """Lists the worker processes of a caller."""
    if kind == "local":
        return children
    return lambda caller: {container.attrs["State"]["Pid"] for container in containers()}


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGINT])
def test_nothing_outlives_the_caller(kind, workers, containers, end):
    with subprocess.Popen(
        [sys.executable, "-c", CALLER, kind],
        cwd=Path(__file__).parents[1],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as caller:
        try:
            caller.stdout.readline()
            (worker,) = workers(caller.pid)
            (child,) = eventually(lambda: children(worker))
        finally:
            caller.send_signal(end)
    eventually(lambda: not (running(worker) or running(child) or containers()))


def test_a_lost_worker_is_replaced_and_closing_ends_it(kind, workers, containers):
    before = workers(os.getpid())
    with open_sandbox(kind) as sandbox:
        (first,) = workers(os.getpid()) - before
        os.kill(first, signal.SIGKILL)
        assert answers(sandbox, ECHO) == ["CCO"]
        (second,) = workers(os.getpid()) - before
    eventually(lambda: not (running(second) or containers()))


@linux
def test_a_silent_worker_is_replaced():
    before = children(os.getpid())
    with open_sandbox("local") as sandbox:
        (worker,) = children(os.getpid()) - before
        sandbox._link.send.__self__.settimeout(0.2)
        os.kill(worker, signal.SIGSTOP)
        assert answers(sandbox, ECHO) == ["CCO"]
        assert not running(worker)


@linux
def test_the_local_worker_is_given_no_environment():
    before = children(os.getpid())
    with open_sandbox("local"):
        (worker,) = children(os.getpid()) - before
        if os.geteuid():
            pytest.skip("only root may inspect the worker")
        assert Path(f"/proc/{worker}/environ").read_bytes() == b""


@linux
@pytest.mark.parametrize("call", ["landlock_create_ruleset", "landlock_restrict_self"])
def test_a_kernel_without_landlock_is_refused(call):
    script = (
        "import errno, pyseccomp as s; f = s.SyscallFilter(s.ALLOW); "
        f"f.add_rule(s.ERRNO(errno.ENOSYS), {call!r}); f.load(); "
        "from molkind.cli import main; main(['sandbox', 'check', '--sandbox', 'local'])"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 2
    assert "Landlock enabled" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_container_is_confined(docker_engine):
    with open_sandbox("docker"):
        (container,) = docker_engine.containers.list()
        process = Path(f"/proc/{container.attrs['State']['Pid']}")
        status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
        assert int(status["CapBnd"], 16) == 0
        assert int(status["NoNewPrivs"]) == 1
        assert "0" not in status["Uid"].split()
        interfaces = (process / "net/dev").read_text().splitlines()[2:]
        assert "eth" not in "".join(interfaces)
        host = container.attrs["HostConfig"]
        assert (host["NetworkMode"], host["ReadonlyRootfs"]) == ("none", True)
        assert (host["Memory"], host["PidsLimit"]) == (1536 << 20, 8)
        assert not container.attrs["Mounts"]


def test_a_missing_image_is_not_pulled(docker_engine, monkeypatch):
    monkeypatch.setattr("molkind.sandbox.container.image_name", lambda: "localhost/absent:1")
    with pytest.raises(SandboxUnavailable, match="molkind sandbox build"):
        open_sandbox("docker")


@pytest.mark.parametrize("arguments", [["check", "--sandbox", "docker"], ["build"]])
def test_without_an_engine_the_message_says_how_to_get_one(tmp_path, monkeypatch, arguments):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent")
    result = CliRunner().invoke(main, ["sandbox", *arguments])
    assert result.exit_code == 2
    assert "Install and start Docker" in result.output


def test_an_unknown_kind_is_refused(monkeypatch):
    monkeypatch.setenv("MOLKIND_SANDBOX", "none")
    with pytest.raises(SandboxUnavailable, match="choose local or docker"):
        open_sandbox()
