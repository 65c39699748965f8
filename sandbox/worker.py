"""The warm parent: it forks a child for each run, watches it, and never runs a program itself.

It reads requests on standard input, and ends when that closes.
"""

import gc
import os
import select
import signal
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module

import msgspec

from molkind.sandbox import wire
from molkind.sandbox.child import FLOOD, OUTPUT_BYTES, Slate, judge
from molkind.sandbox.lockdown import Lockdown
from molkind.sandbox.warming import WarmMolecules

# Imported once here, as programs often use them.
_PRELOADED = ("rdkit.Chem.rdMolDescriptors", "math")
_WATCH_SECONDS = 0.05
_PULSE_SECONDS = 0.5
# The limit is on CPU time. This many times as much wall time ends a child that only waits.
_WALL_FACTOR = 30


class Worker:
    """Serves one caller."""

    def __init__(self) -> None:
        # Whatever a library prints must stay out of the replies.
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._pulsed = time.monotonic()

    def serve(self, *, hide_files: bool) -> None:
        """Greet the caller, then answer its requests."""
        try:
            self._lockdown = Lockdown(hide_files=hide_files)
            self._prove_lockdown()
        except (OSError, RuntimeError) as error:
            self._send(wire.Greeting(refusal=str(error)))
            return
        for module in _PRELOADED:
            import_module(module)
        warm = WarmMolecules()
        os.environ.clear()
        self._send(wire.Greeting())
        # Not `sys.stdin`, whose buffer a child could read at will.
        with open(0, "rb", closefd=False) as requests:
            while True:
                match wire.receive(requests, wire.Load | wire.Run):
                    case wire.Load() as load:
                        warm.prepare(load.molecules, self._pulse)
                    case wire.Run() as run:
                        self._run(load, run, warm)

    def _prove_lockdown(self) -> None:
        child, output = self._fork(lambda: None)
        os.close(output)
        if os.waitpid(child, 0)[1]:
            raise OSError("the kernel refused to lock a process down")

    def _run(self, load: wire.Load, run: wire.Run, warm: WarmMolecules) -> None:
        slate = Slate(len(load.molecules) - run.start, warm.wish_bytes)
        child, output = self._fork(partial(judge, load, run, warm, slate))
        try:
            place, fault = self._watch(child, output, slate, load.seconds_per_molecule)
        finally:
            os.kill(child, signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            os.close(output)
        records = slate.records()
        if fault is None and (status or not records):
            fault = _describe_end(status)
        elif len(records) > place:
            # It finished that molecule in the instant before it was killed.
            fault = None
        self._send(wire.Report(records, fault))
        for place, bits in slate.wishes():
            warm.wish(load.molecules[run.start + place], bits)

    def _fork(self, work: Callable[[], None]) -> tuple[int, int]:
        """Start a locked-down child. Gives its process id, and the pipe into which it prints."""
        reading, writing = os.pipe()
        # Otherwise the child's collector would touch, and so copy, every inherited page.
        gc.freeze()
        if child := os.fork():
            os.close(writing)
            return child, reading
        try:
            self._lockdown.apply(writing)
            work()
            os._exit(0)
        finally:
            os._exit(1)

    def _watch(
        self, child: int, output: int, slate: Slate, seconds: float
    ) -> tuple[int, str | None]:
        """Wait until the child ends or breaks a limit. Gives its place then, and the fault."""
        # What clock_getcpuclockid(3) returns; Python has no binding for it.
        cpu_clock = ~child << 3 | 2
        place, printed, cpu_began, wall_began = 0, 0, 0.0, time.monotonic()
        while True:
            self._pulse()
            if select.select([output], [], [], _WATCH_SECONDS)[0]:
                if not (text := os.read(output, 1 << 16)):
                    return place, None
                printed += len(text)
            cpu, wall = time.clock_gettime(cpu_clock), time.monotonic()
            if (finished := slate.finished) > place:
                place, printed, cpu_began, wall_began = finished, 0, cpu, wall
            elif printed > OUTPUT_BYTES:
                return place, FLOOD
            elif cpu - cpu_began > seconds:
                return place, f"time limit: more than {seconds:g} s of CPU time for one molecule"
            elif wall - wall_began > seconds * _WALL_FACTOR:
                return place, f"time limit: no answer in {seconds * _WALL_FACTOR:g} s"

    def _pulse(self) -> None:
        """Now and then, show that the worker lives, and end it if the caller does not."""
        if time.monotonic() - self._pulsed > _PULSE_SECONDS:
            self._pulsed = time.monotonic()
            hang_up = select.poll()
            hang_up.register(0, select.POLLRDHUP)
            if hang_up.poll(0):
                raise EOFError
            self._send(wire.Pulse())

    def _send(self, message: msgspec.Struct) -> None:
        self._replies.write(wire.encode(message))
        self._replies.flush()


def _describe_end(status: int) -> str:
    if status < 0:
        return f"crash: {signal.strsignal(-status)}"
    return f"crash: the process exited with status {status}"


def main(*, hide_files: bool = True) -> None:
    """Serve until the caller leaves."""
    try:
        Worker().serve(hide_files=hide_files)
    except (EOFError, ConnectionError):
        # Freeing every warm molecule in turn would take seconds.
        os._exit(0)
