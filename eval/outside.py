"""Scores on molecules that another classification labels, and that the ontology lacks."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from rdkit import Chem, rdBase
from tqdm import tqdm

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ensemble.deciding import Decider, cases_of
from molkind.ensemble.levels.placing import Placer
from molkind.ensemble.programs import Programs
from molkind.ensemble.votes import ProgramVotes
from molkind.eval.answers import Answers
from molkind.eval.measures import per_class
from molkind.ontology.ontology import Ontology, skeleton
from molkind.ontology.scores import Counts

# Which of a set's labels mean which ChEBI class. It is model-written, and the match is rough.
_CLASSES = Path(__file__).with_name("outside_classes.tsv")


def evaluate_outside(
    path: Path, size: int, ontology: Ontology, programs: Programs, deciders: Mapping[str, Decider]
) -> dict[str, Any]:
    """Score a random sample of a LIPID MAPS or NPClassifier table, known by its columns."""
    table, meanings = _read(path)
    known = set(map(skeleton, ontology.inchikeys.values()))
    molecules: dict[Any, Molecule] = {}
    for index, smiles in table["smiles"].sample(frac=1, random_state=0).items():
        with suppress(StructureError), rdBase.BlockLogs():
            molecule = parse(smiles)
            if "*" not in smiles and skeleton(Chem.MolToInchiKey(molecule.mol)) not in known:
                molecules[index] = molecule
        if len(molecules) == size:
            break
    if not molecules:
        raise MolkindError(f"{path} has no molecule that the ontology lacks")
    table = table.loc[list(molecules)]

    curated = deciders["curated"]
    labels: dict[str, Any] = {}
    for _, _, column, label, name in meanings.itertuples():
        with suppress(MolkindError):  # The user's own models may lack the class.
            class_id = curated.hierarchy.resolve(name)
            labels[class_id] = labels.get(class_id, False) | (table[column] == label).to_numpy()
    filed = np.array(list(labels.values()), dtype=bool).reshape(len(labels), len(table)).T

    assert curated.models
    sample, targets = list(molecules.values()), frozenset(programs.records)
    outcomes = [
        programs.members([one], targets)[0] for one in tqdm(sample, path.name, disable=None)
    ]
    said = [ProgramVotes(*one) for one in outcomes]
    tables, _ = curated.models.predict(sample, [one.yes for one in said])
    cases = cases_of(Placer(programs), sample, said, complete=True)
    methods = {}
    for method, decider in deciders.items():
        counts = Counts.of(Answers(decider, cases, tables).given(list(labels)).toarray(), filed)
        names = map(curated.hierarchy.names.__getitem__, labels)
        methods[method] = {
            "micro": asdict(counts.micro()),
            "macro": asdict(counts.macro()),
            "classes": dict(zip(names, per_class(counts), strict=True)),
        }
    return {"file": path.name, "molecules": len(sample), "methods": methods}


def _read(path: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    try:
        table = pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False)
    except (OSError, ValueError) as error:
        raise MolkindError(f"cannot read {path}: {error}") from error
    for _, meanings in pd.read_csv(_CLASSES, sep="\t").groupby("set"):
        if {"smiles", *meanings["column"]} <= set(table.columns):
            return table, meanings
    raise MolkindError(
        f"{path} needs the tab-separated columns smiles, category_name and main_class_name "
        "(LIPID MAPS), or smiles, pathway and superclass (NPClassifier)"
    )
