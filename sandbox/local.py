"""Starts a worker on this machine, where Landlock and seccomp confine its children."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from molkind.sandbox.client import SILENCE_SECONDS, Link
from molkind.sandbox.protocol import SandboxUnavailable

_REMEDY = (
    "The local sandbox needs Linux 5.13 or later with Landlock enabled, and libseccomp "
    "(the package libseccomp2 on Debian and Ubuntu, libseccomp elsewhere). Otherwise use Docker: "
    "run `molkind sandbox build`, and set MOLKIND_SANDBOX=docker"
)
# The worker gets no environment, so the caller's import path travels as arguments.
# A process that forks must have no other threads, and NumPy's OpenBLAS would start some.
_BOOT = (
    "import os, sys; sys.path += sys.argv[1:]; os.environ['OPENBLAS_NUM_THREADS'] = '1'; "
    "from molkind.sandbox.worker import main; main()"
)


@contextmanager
def local_worker() -> Iterator[Link]:
    """A worker that ends with the block, or with this process."""
    if sys.platform != "linux":
        raise SandboxUnavailable(_REMEDY)
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, *sys.path],
            stdin=theirs.fileno(),
            stdout=theirs.fileno(),
            env={},
            cwd="/",
            # Ctrl-C is for the caller, which then ends the worker.
            start_new_session=True,
        )
    with process, ours, ours.makefile("rb") as replies:
        ours.settimeout(SILENCE_SECONDS)
        try:
            yield Link(ours.sendall, replies, _REMEDY)
        finally:
            process.kill()
