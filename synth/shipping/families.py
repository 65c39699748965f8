"""Where in a registry a class's program is filed."""

import re
from pathlib import Path

from molkind.ontology.hierarchy import Hierarchy

# A class goes to the first family that holds it or one of its ancestors.
_FAMILIES = {
    "coenzyme_a": ("CHEBI:17984", "CHEBI:58342"),
    "steroids": ("CHEBI:35341", "CHEBI:50160", "CHEBI:35508"),
    "flavonoids": ("CHEBI:72544", "CHEBI:60038"),
    "terpenoids": ("CHEBI:24913", "CHEBI:35186"),
    "sphingolipids": ("CHEBI:26739",),
    "glycerolipids": ("CHEBI:35741", "CHEBI:62643"),
    "nucleotides": ("CHEBI:61120", "CHEBI:26912"),
    "lipids": ("CHEBI:18059", "CHEBI:28868"),
    "carbohydrates": ("CHEBI:78616", "CHEBI:63551", "CHEBI:33721"),
    "peptides": ("CHEBI:16670", "CHEBI:33709", "CHEBI:83821", "CHEBI:35238", "CHEBI:37022"),
    "natural_products": ("CHEBI:22315", "CHEBI:26188", "CHEBI:26004"),
    "ions": ("CHEBI:24870", "CHEBI:27369", "CHEBI:24866"),
    "heterocycles": ("CHEBI:5686",),
    "rings": ("CHEBI:33595",),
    "organonitrogen": ("CHEBI:35352",),
    "organooxygen": ("CHEBI:36963",),
    "organic": ("CHEBI:50860",),
}
_GENERAL = "general"
_LONGEST_STEM = 48


def family(hierarchy: Hierarchy, class_id: str) -> str:
    """The folder for a class."""
    lineage = hierarchy.ancestors(class_id, waived=True) | {class_id}
    holders = (name for name, roots in _FAMILIES.items() if not lineage.isdisjoint(roots))
    return next(holders, _GENERAL)


def program_path(hierarchy: Hierarchy, class_id: str) -> str:
    """The program's path within a registry, such as `steroids/3beta_hydroxy_steroid_36836.py`."""
    stem = _slug(hierarchy.names[class_id])[:_LONGEST_STEM].rstrip("_")
    return f"{family(hierarchy, class_id)}/{stem}_{_slug(class_id.removeprefix('CHEBI:'))}.py"


def given_path(base: Path, file: Path | None) -> str | None:
    """The file's path within a registry, if its author has put it in a family's folder."""
    folder = file.resolve().parent.name if file else ""
    is_family = folder in (*_FAMILIES, _GENERAL) or (folder and any((base / folder).glob("*.py")))
    return f"{folder}/{_slug(file.name.partition('.')[0])}.py" if file and is_family else None


def series_path(hierarchy: Hierarchy, class_id: str, file: Path | None) -> str:
    """The path of a series that begins with this class, and lies in no family's folder."""
    stem = file.stem if file else f"{hierarchy.names[class_id]} series"
    return f"{family(hierarchy, class_id)}/{_slug(stem)}.py"


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
