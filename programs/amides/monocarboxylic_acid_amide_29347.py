"""Has the open-chain amide of an acid with one carboxy group. A hydrazide is named as that."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.acids import amidated_acids


@program(
    "CHEBI:29347", "monocarboxylic acid amide", exact=True, scope="contains", within="carboxamide"
)
def classify(molecule: Molecule) -> Verdict:
    acids = amidated_acids(molecule, one_skeleton=True)
    # A lactam is part of the acid's ring, as in pyroglutamic acid.
    carbons = {
        atom for acid in acids if len(acid.amides | acid.others) == 1 for atom in acid.amides
    }
    if carbons := carbons and carbons - molecule.anchors("C(=O)N-!@[#7]"):
        atoms = [atom for carbon in carbons for atom in (carbon, *molecule.neighbours[carbon])]
        return yes("has the amide of a monocarboxylic acid", atoms)
    return no(
        "has only lactams, hydrazides, or amides of acids with several carboxy groups",
        molecule.verdict("carboxamide").atoms,
    )
