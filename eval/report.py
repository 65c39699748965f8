"""Writes an accuracy report as JSON, as one HTML page, and as a short table."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from molkind.base.errors import MolkindError
from molkind.base.files import replacing, write_versioned

FORMAT = 1
_SIZES = {"1-3": 1, "4-9": 4, "10-29": 10, "30-99": 30, "100+": 100}


def write_report(report: Mapping[str, Any], folder: Path) -> None:
    """Write `accuracy.json` and `accuracy.html`."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    page = templates.get_template("report.html.j2").render(report, by_size=_by_size(report))
    try:
        write_versioned(folder / "accuracy.json", FORMAT, report)
        with replacing(folder / "accuracy.html") as scratch:
            scratch.write_text(page, encoding="utf-8")
    except OSError as error:
        raise MolkindError(f"cannot write to {folder}: {error.strerror}") from error


def summary(report: Mapping[str, Any]) -> Iterator[str]:
    """Tab-separated lines with the main scores."""
    about = ("molecules", "classes", "scored", "method")
    measures = ("micro_precision", "micro_recall", "micro_f1", "macro_f1")
    yield "\t".join(about + measures)
    for line in report["scores"]:
        values = [f"{line[measure]['value']:.3f}" for measure in measures]
        yield "\t".join([*(str(line[key]) for key in about), *values])
    for one in report["outside"]:
        for method, scores in one["methods"].items():
            scored = sum(own["tp"] + own["fn"] > 0 for own in scores["classes"].values())
            values = [
                f"{value:.3f}" for value in (*scores["micro"].values(), scores["macro"]["f1"])
            ]
            yield "\t".join([one["file"], "its own", str(scored), method, *values])


def _by_size(report: Mapping[str, Any]) -> dict[str, dict[str, float]]:
    """Each method's mean F1, by how many members a class has among the molecules scored."""
    groups: dict[str, list[Any]] = {label: [] for label in _SIZES}
    for one in report["classes"]:
        if fitting := [label for label, least in _SIZES.items() if one["members"] >= least]:
            groups[fitting[-1]].append(one["methods"])
    return {
        label: {name: float(np.mean([one[name]["f1"] for one in group])) for name in group[0]}
        for label, group in groups.items()
        if group
    }
