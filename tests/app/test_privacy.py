"""Everyday commands connect to nothing, and leave nothing behind but their output."""

import json
import os
import re
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import pytest

pytest.importorskip("pyseccomp", reason="connections are watched with seccomp")

# The kernel ends any process of the command, native code included, that makes a forbidden call.
GUARD = """
import os, socket, sys
import pyseccomp as seccomp
calls = seccomp.SyscallFilter(seccomp.ALLOW)
if "serve" in sys.argv:
    calls.add_rule(seccomp.KILL_PROCESS, "connect")
else:
    for family in (socket.AF_INET, socket.AF_INET6):
        calls.add_rule(seccomp.KILL_PROCESS, "socket", seccomp.Arg(0, seccomp.EQ, family))
calls.load()
os.execv(sys.executable, [sys.executable, "-P", *sys.argv[1:]])
"""


@pytest.fixture
def start(tmp_path):
    """Starts Python under the guard, with empty home, temporary and working folders."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    return lambda *arguments: subprocess.Popen(
        [sys.executable, "-c", GUARD, *arguments],
        env=environment,
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
    )


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_guard_ends_a_process_that_opens_a_socket(start):
    with start("-c", "import socket; socket.socket()") as process:
        assert process.wait() < 0


@pytest.mark.parametrize(
    "command", [("classify", "CCO"), ("atc", "predict", "CCO"), ("papers", "rank", "in.ris")]
)
def test_a_command_leaves_only_its_output(start, tmp_path, command):
    (tmp_path / "in.ris").write_text(
        "TY  - JOUR\nTI  - Kinase inhibitors\nAB  - IC50 5 nM.\nER  - \n"
    )
    with start("-m", "molkind", *command, "-o", "out.csv") as process:
        messages = process.stderr.read()
    assert process.returncode == 0, messages
    assert files(tmp_path) == {"in.ris", "out.csv"}


def test_serving_writes_only_to_its_own_folder(start, tmp_path):
    with start("-m", "molkind", "serve", "--port", "0") as process:
        try:
            address = re.search(r"http://\S+", process.stderr.readline())[0]
            body, kind = b'{"structure": "CCO"}', {"Content-Type": "application/json"}
            request = Request(f"{address}/api/classify", body, kind)
            with build_opener(ProxyHandler({})).open(request, timeout=120) as reply:
                assert "primary alcohol" in json.dumps(json.load(reply))
            assert process.poll() is None
        finally:
            process.terminate()
    assert all("/molkind/" in name for name in files(tmp_path))
