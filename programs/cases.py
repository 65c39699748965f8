"""Review answers, kept beside a registry as test cases for every later version of a program."""

import re
from collections.abc import Mapping
from pathlib import Path

from molkind.base.files import read_versioned, write_versioned
from molkind.ontology.hierarchy import id_order

FORMAT = 1
CASES = "cases.json"


def is_term_id(molecule: str) -> bool:
    """Whether a case names its molecule by id rather than by SMILES."""
    return bool(re.fullmatch(r"[A-Za-z][\w.-]+:[\w.-]+", molecule))


def read_cases(folder: Path) -> dict[str, dict[str, bool]]:
    """By class, whether each molecule is a member. A molecule is a term's id, or a SMILES."""
    path = folder / CASES
    classes = read_versioned(path, FORMAT)["classes"] if path.exists() else {}
    return {
        class_id: dict.fromkeys(entry["yes"], True) | dict.fromkeys(entry["no"], False)
        for class_id, entry in classes.items()
    }


def write_cases(folder: Path, cases: Mapping[str, Mapping[str, bool]]) -> None:
    """Replace a registry's cases in one step."""
    classes = {
        class_id: {
            word: sorted(key for key, member in cases[class_id].items() if member == wanted)
            for word, wanted in (("yes", True), ("no", False))
        }
        for class_id in sorted(cases, key=id_order)
        if cases[class_id]
    }
    write_versioned(folder / CASES, FORMAT, {"classes": classes})
