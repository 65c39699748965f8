"""Chooses and opens a sandbox."""

import os
import sys
from contextlib import AbstractContextManager, closing
from typing import Literal

from molkind.sandbox.client import WorkerSandbox
from molkind.sandbox.local import local_worker
from molkind.sandbox.protocol import Sandbox, SandboxUnavailable


def open_sandbox(
    kind: Literal["local", "docker"] | None = None,
) -> AbstractContextManager[Sandbox]:
    """A warm sandbox; keep it open for many jobs. Raises `SandboxUnavailable` if there is none.

    The default is what `MOLKIND_SANDBOX` names, or else local on Linux and Docker elsewhere.
    """
    usual = "local" if sys.platform == "linux" else "docker"
    match kind or os.environ.get("MOLKIND_SANDBOX", "").lower() or usual:
        case "local":
            return closing(WorkerSandbox(local_worker))
        case "docker":
            from molkind.sandbox.container import container_worker

            return closing(WorkerSandbox(container_worker))
        case other:
            raise SandboxUnavailable(f"there is no sandbox {other!r}: choose local or docker")
