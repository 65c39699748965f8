"""Signs that a program lists molecules instead of stating chemistry."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from rdkit import Chem, rdBase

from molkind.programs.program import Program
from molkind.synth.judging.evidence import Evidence
from molkind.synth.judging.series_text import Text, text_of

_LISTED_MEMBERS = 3
_SMALLEST_TELLING = 8


def memorised(programs: list[Program], evidence: Evidence) -> Iterator[tuple[str, str]]:
    """For the programs of one file, each class and its problem.

    The problems are members' ids, members' whole structures, and comparing the molecule's SMILES.
    """
    source, declared = programs[0].source, [one.declaration.class_id for one in programs]
    text = text_of(source)
    drawn = _drawn_by_row(text, evidence)
    cited = set(re.findall(r"CHEBI:\d+", source)) & evidence.ontology.rows.keys() - {
        *declared,
        *text.rows,
    }
    as_text = any(isinstance(n, ast.Attribute) and n.attr == "smiles" for n in ast.walk(text.tree))
    for class_id in declared:
        if cited:
            yield class_id, f"it cites a molecule by its id, {min(cited)}"
        if as_text:
            yield class_id, "it reads the molecule's SMILES as text; match patterns instead"
        structures = drawn[None] | drawn[class_id]
        if len(structures) >= _LISTED_MEMBERS:
            listed = sum(np.isin(alike, evidence.filed(class_id)).any() for alike in structures)
            if listed >= _LISTED_MEMBERS:
                yield (
                    class_id,
                    f"it lists the structures of {listed} members; state what they share",
                )


def _drawn_by_row(text: Text, evidence: Evidence) -> dict[str | None, set[tuple[int, ...]]]:
    """The corpus's structures that each row draws (None: the rest of the file)."""
    owners = {node: term for term, row in text.rows.items() for node in ast.walk(row)}
    drawn: dict[str | None, set[tuple[int, ...]]] = defaultdict(set)
    for node in ast.walk(text.tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            with rdBase.BlockLogs():
                mol = Chem.MolFromSmiles(node.value)
            if mol and mol.GetNumAtoms() >= _SMALLEST_TELLING and (alike := evidence.alike(mol)):
                drawn[owners.get(node)].add(tuple(alike))
    return drawn
