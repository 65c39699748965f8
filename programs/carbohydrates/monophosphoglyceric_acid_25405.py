"""Neutral glyceric acid with phosphate on one hydroxy group, and the other one free."""

from molkind.chem import Molecule, Verdict, no, program, yes

PHOSPHATE = "OP(=O)(O)O"
MONOESTERS = (
    f"[OX2H1]C(=O)[CX4H1]([OX2H1])[CH2]{PHOSPHATE}",
    f"[OX2H1]C(=O)[CX4H1]([CH2][OX2H1]){PHOSPHATE}",
)


@program(
    "CHEBI:25405",
    "monophosphoglyceric acid",
    exact=True,
    scope="is",
    within="carbohydrate phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(*MONOESTERS)
    if not atoms:
        return no("has no glyceric acid with one hydroxy group phosphorylated and the other free")
    if molecule.charge:
        return no("is an ion, not the neutral acid", molecule.find("[!+0]"))
    return yes("is glyceric acid with just one of its two hydroxy groups phosphorylated", atoms)
