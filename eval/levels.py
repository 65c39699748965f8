"""How often the first level agrees with ClassyFire's groups and with NPClassifier's pathways."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from tqdm import tqdm

from molkind.base.errors import MolkindError
from molkind.ensemble.levels.examples import keyed_parents, read_columns
from molkind.ensemble.levels.placing import PATHWAYS, Placer
from molkind.ontology.ontology import part_of, skeleton

# ClassyFire's groups, at any of its levels, with the first level that each means. A plain group
# is a family of its own, and any other holds whatever has a certain part. `also` has the levels
# that molkind gives by design: it files a triterpenoid or a steroid alkaloid apart from steroids.
_GROUPS = Path(__file__).with_name("levels_groups.tsv")
_CHUNK = 256


class Agreement(NamedTuple):
    """The share of a group with the first level that it means, or with one that is allowed too."""

    source: str
    group: str
    molecules: int
    agree: float
    allowed: float


def classyfire_agreement(path: Path, placer: Placer, *, held_out: bool) -> list[Agreement]:
    """Scores on one half of the skeletons. The tree was written with the other half at hand."""
    levels = ["superclass", "class", "subclass"]
    table = _placed(
        read_columns(path, "smiles", *levels),
        placer,
        lambda key: hashlib.sha256(f"half{skeleton(key)}".encode()).digest()[0] % 2 == held_out,
    )
    plain: list[Agreement] = []
    broad: list[Agreement] = []
    for group in read_columns(
        _GROUPS, "group", "plain", "label", "first_level", "also"
    ).itertuples():
        given = table["first_level"][table[levels].eq(str(group.label)).any(axis=1)]
        if len(given):
            allowed = given.isin([group.first_level, *str(group.also).split("|")])
            shares = given.eq(str(group.first_level)).mean(), allowed.mean()
            row = Agreement("ClassyFire", str(group.group), len(given), *shares)
            (plain if group.plain == "yes" else broad).append(row)
    every = plain + broad
    return [*plain, _mean(plain, "the plain groups", path), *broad, _mean(every, "all", path)]


def npclassifier_agreement(path: Path, placer: Placer, *, held_out: bool) -> list[Agreement]:
    """Scores on the test or the validation part. The model was trained on neither's skeletons."""
    part = "test" if held_out else "validation"
    table = _placed(
        read_columns(path, "smiles", "pathway"), placer, lambda key: part_of(key) == part
    )
    rows = []
    for pathway, meant in PATHWAYS.items():
        if len(given := table["first_level"][table["pathway"] == pathway]):
            share = given.isin(meant).mean()
            rows.append(Agreement("NPClassifier", pathway, len(given), share, share))
    return [*rows, _mean(rows, "the pathways", path)]


def _placed(table: pd.DataFrame, placer: Placer, wanted: Callable[[str], bool]) -> pd.DataFrame:
    """The rows whose parent's InChIKey is wanted, each with its `first_level`."""
    read = keyed_parents(tqdm(table["smiles"], "Reading", disable=None))
    parents = {place: parent for place, parent, key in read if wanted(key)}
    molecules, levels = list(parents.values()), []
    for start in tqdm(range(0, len(molecules), _CHUNK), "Placing", disable=None):
        levels += [one.levels[0] for one in placer.place(molecules[start : start + _CHUNK], {})]
    return table.iloc[list(parents)].assign(first_level=levels)


def _mean(rows: list[Agreement], name: str, path: Path) -> Agreement:
    if not rows:
        raise MolkindError(f"{path} has no molecule to score in {name}")
    return Agreement(
        rows[0].source,
        f"mean of {name}",
        sum(row.molecules for row in rows),
        sum(row.agree for row in rows) / len(rows),
        sum(row.allowed for row in rows) / len(rows),
    )
