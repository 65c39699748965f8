"""Compares a report on the validation part with recorded scores."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, write_versioned
from molkind.eval.accuracy import BENCHMARK

FORMAT = 1
SHIPPED = Path(__file__).with_name("scores.json")
TOLERANCE = 0.003
# Right programs lower the precision of `default` and `programs` against incomplete labels.
_GATED = {
    "curated": ("micro_f1", "macro_f1"),
    "neural": ("micro_f1", "macro_f1"),
    "default": ("micro_recall", "macro_recall"),
    "programs": ("micro_recall", "macro_recall"),
}
_JUDGED = ("leading_kinds", "sound_telling", "true_direct")


def record(report: Mapping[str, Any], path: Path) -> None:
    """Make the report's scores the ones to keep up with, for its ontology file."""
    recorded = read_versioned(path, FORMAT) if path.exists() else {}
    write_versioned(path, FORMAT, recorded | {report["ontology"]["sha256"]: _gated(report)})


def recorded_for(digest: str, path: Path) -> dict[str, float]:
    """The scores that were recorded for the ontology file with this hash."""
    recorded = read_versioned(path, FORMAT)
    if digest not in recorded:
        raise MolkindError(f"{path} has no scores for this ontology file: add them with --record")
    return dict(recorded[digest])


def failures(report: Mapping[str, Any], recorded: Mapping[str, float]) -> list[str]:
    """Each score that dropped, and each method that broke the hierarchy."""
    scores = _gated(report)
    found = [
        f"{name} fell from {before:.4f} to {scores.get(name, 0):.4f}"
        for name, before in recorded.items()
        if scores.get(name, 0) < before - TOLERANCE
    ]
    # Programs' own verdicts are reported as they are, and not made consistent.
    return found + [
        f"{character['inconsistent']} answers of {method} break is_a or disjointness"
        for method, character in report["answers"].items()
        if character["inconsistent"] and method != "programs"
    ]


def _gated(report: Mapping[str, Any]) -> dict[str, float]:
    judged = {f"judged {name}": report["judged"][name] for name in _JUDGED if "judged" in report}
    return judged | {
        f"{line['method']} {measure}": line[measure]["value"]
        for line in report["scores"]
        if (line["molecules"], line["classes"]) == ("all", BENCHMARK)
        for measure in _GATED.get(line["method"], ())
    }
