"""Signs that a program lists molecules instead of stating chemistry."""

import ast
import re
from collections.abc import Iterator

from rdkit import Chem, rdBase

from molkind.programs.program import Program
from molkind.synth.judging.evidence import Evidence, sample

_LISTED_MEMBERS = 3
_SMALLEST_TELLING = 8


def memorised(program: Program, evidence: Evidence) -> Iterator[str]:
    """Problems: members' ids, members' whole structures, or comparing the molecule's SMILES."""
    ontology, class_id = evidence.ontology, program.declaration.class_id
    tree = ast.parse(program.source)
    cited = set(re.findall(r"CHEBI:\d+", program.source)) & ontology.rows.keys() - {class_id}
    if cited:
        yield f"it cites a molecule by its id, {min(cited)}"
    if any(isinstance(node, ast.Attribute) and node.attr == "smiles" for node in ast.walk(tree)):
        yield "it reads the molecule's SMILES as text; match patterns or use the toolkit"
    texts = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    with rdBase.BlockLogs():
        drawn = [Chem.MolFromSmiles(t) for t in texts if isinstance(t, str) and " " not in t]
    flat = {_flat(mol) for mol in drawn if mol and mol.GetNumAtoms() >= _SMALLEST_TELLING}
    if len(flat) >= _LISTED_MEMBERS:
        members = map(evidence.corpus.molecule, sample(evidence.filed(class_id), 2_000))
        listed = flat & {_flat(member.mol) for member in members}
        if len(listed) >= _LISTED_MEMBERS:
            yield f"it lists the structures of {len(listed)} members; state what they share"


def _flat(mol: Chem.Mol) -> str:
    return str(Chem.MolToSmiles(mol, isomericSmiles=False))
