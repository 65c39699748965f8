"""molkind says what kind of molecule a structure is, in the classes of ChEBI, and why."""

# Every program and worker passes through this module, so names are imported on first use.
import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from molkind.api import classes, classify, enrich, explain, iter_classify, predict_atc
    from molkind.base.errors import MolkindError
    from molkind.ensemble.result import Component, CoveredClass, Explanation, Membership, Result
    from molkind.features import ClassFeatures
    from molkind.frames import classify_frame

# These libraries report usage to their makers, and heed only what is set before they are loaded.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

__all__ = [
    "ClassFeatures",
    "Component",
    "CoveredClass",
    "Explanation",
    "Membership",
    "MolkindError",
    "Result",
    "classes",
    "classify",
    "classify_frame",
    "enrich",
    "explain",
    "iter_classify",
    "predict_atc",
]
_HOMES = {
    "api": ("classes", "classify", "enrich", "explain", "iter_classify", "predict_atc"),
    "base.errors": ("MolkindError",),
    "ensemble.result": ("Component", "CoveredClass", "Explanation", "Membership", "Result"),
    "features": ("ClassFeatures",),
    "frames": ("classify_frame",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"molkind.{home}"), name)
        raise AttributeError(f"module 'molkind' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
