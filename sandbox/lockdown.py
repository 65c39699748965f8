"""Takes from a forked child everything but computing and importing libraries. Linux only."""

import ctypes
import errno
import fcntl
import mmap
import os
import resource
import signal
import sysconfig
from pathlib import Path

import landlock
import numpy
import rdkit
from landlock.plumbing import get_prctl

import molkind.chem

MEMORY_BYTES = 512 << 20
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE = 1, 4
_ALLOWED_CALLS = """
    brk mmap mprotect mremap munmap futex sched_getaffinity sched_yield exit exit_group
    read pread64 write writev lseek close getdents64 getcwd stat lstat fstat newfstatat statx
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall
    clock_gettime clock_getres gettimeofday time getrandom uname
    getpid gettid getuid geteuid getgid getegid
"""
_BEYOND_READING = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC


class Lockdown:
    """Prepared once in the worker. A container hides the user's files, so needs no Landlock."""

    def __init__(self, *, hide_files: bool) -> None:
        # Importing it looks for libseccomp, and the caller must hear if that is missing.
        import pyseccomp as seccomp

        self._calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
        for call in _ALLOWED_CALLS.split():
            self._calls.add_rule(seccomp.ALLOW, call)
        read_only = seccomp.Arg(2, seccomp.MASKED_EQ, _BEYOND_READING, 0)
        self._calls.add_rule(seccomp.ALLOW, "openat", read_only)
        for command in (fcntl.F_GETFD, fcntl.F_SETFD):
            self._calls.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
        # The landlock library takes any errno for a failure, even one left by an earlier call.
        ctypes.set_errno(0)
        try:
            self._files = _library_rules() if hide_files else None
        except ValueError as error:
            # The library trips over a kernel name such as 6.12.43+deb13 while wording a failure.
            raise OSError(ctypes.get_errno(), "the kernel offers no Landlock") from error
        self._worker = os.getpid()
        # Closes the worker's /proc entries to its children, and rules out core dumps.
        get_prctl()(_PR_SET_DUMPABLE, 0, 0, 0, 0)

    def apply(self, output: int) -> None:
        """Lock this process down for good. All that it prints goes to the descriptor `output`."""
        get_prctl()(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        if os.getppid() != self._worker:
            raise ProcessLookupError("the worker has gone")
        mapped, _ = memory_in_use()
        _limit(resource.RLIMIT_AS, mapped + MEMORY_BYTES)
        if self._files:
            self._files.apply()
        for standard in range(3):
            os.dup2(output, standard)
        os.closerange(3, resource.getrlimit(resource.RLIMIT_NOFILE)[0])
        _limit(resource.RLIMIT_NOFILE, 64)
        self._calls.load()


def memory_in_use() -> tuple[int, int]:
    """This process's mapped and resident bytes."""
    mapped, resident, *_ = map(int, Path("/proc/self/statm").read_bytes().split())
    return mapped * mmap.PAGESIZE, resident * mmap.PAGESIZE


def _limit(kind: int, most: int) -> None:
    _, inherited = resource.getrlimit(kind)
    if inherited != resource.RLIM_INFINITY:
        most = min(most, inherited)
    resource.setrlimit(kind, (most, most))


def _library_rules() -> landlock.Ruleset:
    """Reading is allowed in the standard library, RDKit, NumPy and the toolkit, and only there."""
    standard = Path(sysconfig.get_path("stdlib"))
    readable = [path for path in standard.iterdir() if not path.name.endswith("-packages")]
    for package in (rdkit, numpy, molkind.chem):
        folder = Path(package.__path__[0])
        # A wheel keeps the shared libraries that it bundles beside its package.
        readable += [folder, folder.with_suffix(".libs")]
    access = landlock.FSAccess
    rules = landlock.Ruleset()
    rules.allow(standard, *filter(Path.is_dir, readable), rules=access.READ_DIR)
    rules.allow(*filter(Path.exists, readable), rules=access.READ_FILE)
    return rules
