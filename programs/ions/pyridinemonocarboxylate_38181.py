"""A monoanion whose one carboxylate group stands on an unfused pyridine or pyridone ring."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import charge_in_words
from molkind.chem.groups.functional import group_verdict

ISOMERS = (
    "C(=O)([O-])[cx2]1[nx2][cx2][cx2][cx2][cx2]1",
    "C(=O)([O-])[cx2]1[cx2][nx2][cx2][cx2][cx2]1",
    "C(=O)([O-])[cx2]1[cx2][cx2][nx2][cx2][cx2]1",
)


@program(
    "CHEBI:38181",
    "pyridinemonocarboxylate",
    exact=True,
    scope="is",
    within="monocarboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -1:
        return no(f"has {charge_in_words(molecule.charge)}, not 1-")
    return group_verdict(
        molecule, "carboxylate group", *ISOMERS, where="on a pyridine ring that is not fused"
    )
