"""Starts a worker in a container, and talks to it over the container's standard streams."""

import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from typing import Any

from molkind.sandbox.client import SILENCE_SECONDS, Link
from molkind.sandbox.image import engine, image_name
from molkind.sandbox.protocol import SandboxUnavailable

_REMEDY = "The engine must run Linux containers, on a kernel with seccomp"
_CONFINEMENT = {
    "network_mode": "none",
    "ipc_mode": "none",
    "read_only": True,
    "user": "65534:65534",
    "cap_drop": ["ALL"],
    "security_opt": ["no-new-privileges"],
    "mem_limit": "1536m",
    "memswap_limit": "1536m",
    "pids_limit": 8,
    # Podman starts no container unless both are given, and are below the host's.
    "ulimits": [
        {"Name": "nofile", "Soft": 256, "Hard": 256},
        {"Name": "nproc", "Soft": 1024, "Hard": 1024},
    ],
    "log_config": {"type": "none"},
    "use_config_proxy": False,
}


@contextmanager
def container_worker() -> Iterator[Link]:
    """A worker whose container is removed when the block ends, or this process does."""
    with engine() as client, ExitStack() as exits:
        from docker.errors import APIError, ImageNotFound

        image = image_name()
        try:
            # Unlike `run`, `create` never pulls. If the caller dies, the worker's input closes,
            # it exits, and the engine removes the container.
            container = client.containers.create(
                image, stdin_open=True, auto_remove=True, **_CONFINEMENT
            )
            exits.callback(_remove, container)
            streams = dict.fromkeys(("stdin", "stdout", "stderr", "stream"), 1)
            attached = container.attach_socket(params=streams)
            # Over a Unix socket or plain TCP, the SDK gives a read-only file around the socket.
            connection = getattr(attached, "_sock", attached)
            exits.callback(connection.close)
            exits.callback(attached.close)
            container.start()
        except ImageNotFound as error:
            raise SandboxUnavailable(
                f"no sandbox: the image {image} is missing. Run `molkind sandbox build`"
            ) from error
        except APIError as error:
            raise SandboxUnavailable(f"no sandbox: {error.explanation}. {_REMEDY}") from error
        ours, theirs = socket.socketpair()
        ours.settimeout(SILENCE_SECONDS)
        Thread(target=_relay, args=(attached, theirs), daemon=True).start()
        with ours, ours.makefile("rb") as replies:
            try:
                yield Link(connection.sendall, replies, _REMEDY)
            finally:
                # Removal alone may first wait ten seconds for a polite stop.
                with suppress(APIError):
                    container.kill()


def _relay(attached: Any, replies: socket.socket) -> None:
    """Pass on the worker's output without the engine's framing. The SDK's reads never time out."""
    from docker.utils.socket import STDOUT, frames_iter

    # A `ValueError` is a read of the attachment after it was closed.
    with replies, suppress(OSError, ValueError):
        for stream, data in frames_iter(attached, tty=False):
            if stream == STDOUT:
                replies.sendall(data)
            else:
                sys.stderr.write(data.decode(errors="replace"))


def _remove(container: Any) -> None:
    from docker.errors import APIError

    # The engine may be removing it already.
    with suppress(APIError):
        container.remove(force=True)
