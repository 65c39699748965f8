"""Says which extra to install when an optional library is missing."""

from importlib.util import find_spec

from molkind.base.errors import MolkindError


def require(extra: str, *modules: str) -> None:
    """Raise unless all the modules can be imported."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise MolkindError(
            f"this needs {', '.join(missing)}. In molkind's folder, run: pip install '.[{extra}]'"
        )
