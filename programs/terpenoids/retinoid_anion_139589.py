"""The carboxylate anion of a retinoid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.terpenoids.frames import frames_of


@program(
    "CHEBI:139589",
    "retinoid anion",
    exact=False,
    scope="is",
    within="isoprenoid",
    screen="C(=O)[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(CARBOXYLATE)
    if molecule.charge >= 0 or not atoms:
        return no("is not a carboxylate anion")
    for frame in frames_of(molecule, "CCC(C)CCCC(C)CCC1C(C)CCCC1(C)C"):
        if frame.count("C=C") >= 6:
            return yes("is a retinoid with a carboxylate group", frame.atoms | atoms)
    return no("lacks the polyene skeleton of retinol")
