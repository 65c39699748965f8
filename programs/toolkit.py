"""What the toolkit offers to programs."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType

from molkind import chem


def module_names() -> list[str]:
    """The toolkit's modules: those of `molkind.chem` that list names in `__all__`."""
    return list(filter(public_module, _all_modules()))


def public_module(name: str) -> ModuleType | None:
    """The toolkit module of this name, if there is one."""
    module = import_module(name) if name in _all_modules() else None
    return module if hasattr(module, "__all__") else None


@cache
def _all_modules() -> list[str]:
    found = pkgutil.walk_packages(chem.__path__, f"{chem.__name__}.")
    return [chem.__name__, *(module.name for module in found)]
