"""Gets an optional library installed, or says how to install it."""

import os
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec

from molkind.base.errors import MolkindError


def require(extra: str, *modules: str) -> None:
    """Raise unless all the modules can be imported.

    `scripts/molkind` owns its environment, and names in `MOLKIND_SETUP` the script that adds to it.
    """
    if _missing(modules) and (setup := os.environ.get("MOLKIND_SETUP")):
        subprocess.run(["bash", setup, extra], stdin=subprocess.DEVNULL, check=False)
        invalidate_caches()
    if missing := _missing(modules):
        raise MolkindError(
            f"this needs {', '.join(missing)}. In molkind's folder, run: "
            f"{sys.executable} -m pip install '.[{extra}]'"
        )


def _missing(modules: tuple[str, ...]) -> list[str]:
    return [module for module in modules if find_spec(module) is None]
