"""Where in a registry a class's program is filed."""

import re
from pathlib import Path

from molkind.ontology.hierarchy import Hierarchy
from molkind.programs.cases import NO_FAMILY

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
    "salts": ("CHEBI:24866",),
    "ions": ("CHEBI:24870", "CHEBI:27369"),
    "quinones": ("CHEBI:36141",),
    "heterocycles": ("CHEBI:5686",),
    "rings": ("CHEBI:33595",),
    "organometallics": ("CHEBI:25707",),
    "inorganic": ("CHEBI:24835",),
    "phosphorus_groups": ("CHEBI:26082",),
    "sulfur_groups": ("CHEBI:33261",),
    "amides": ("CHEBI:32988",),
    "amines": ("CHEBI:50047",),
    "nitrogen_groups": ("CHEBI:35352",),
    "esters": ("CHEBI:35701",),
    "acids": ("CHEBI:33575",),
    "aldehydes_and_ketones": ("CHEBI:17478", "CHEBI:17087"),
    "alcohols_and_ethers": ("CHEBI:33822", "CHEBI:25698"),
    "hydrocarbons": ("CHEBI:24632", "CHEBI:24472"),
}
_LONGEST_STEM = 48


def family(hierarchy: Hierarchy, class_id: str) -> str:
    """The folder for a class."""
    lineage = hierarchy.ancestors(class_id, waived=True) | {class_id}
    holders = (name for name, roots in _FAMILIES.items() if not lineage.isdisjoint(roots))
    return next(holders, NO_FAMILY)


def program_path(hierarchy: Hierarchy, class_id: str) -> str:
    """The program's path within a registry, such as `steroids/3beta_hydroxy_steroid_36836.py`."""
    stem = _slug(hierarchy.names[class_id])[:_LONGEST_STEM].rstrip("_")
    return f"{family(hierarchy, class_id)}/{stem}_{_slug(class_id.removeprefix('CHEBI:'))}.py"


def given_path(base: Path, file: Path, *, filed: bool) -> str | None:
    """The file's path within a registry, if it is `filed`, or lies in a known family's folder."""
    folder = file.resolve().parent.name
    if filed or folder in (*_FAMILIES, NO_FAMILY) or any((base / folder).glob("*.py")):
        return f"{_slug(folder)}/{_slug(file.name.partition('.')[0])}.py"
    return None


def series_path(hierarchy: Hierarchy, class_id: str, file: Path | None) -> str:
    """The path of a series that begins with this class, and lies in no family's folder."""
    stem = file.stem if file else f"{hierarchy.names[class_id]} series"
    return f"{family(hierarchy, class_id)}/{_slug(stem)}.py"


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
