"""Four aromatic pyrrole rings joined into a porphyrin skeleton by saturated meso carbons."""

from molkind.chem import Molecule, Verdict, no, program, yes

SKELETON = "[CX4]1c2ccc(n2)[CX4]c3ccc(n3)[CX4]c4ccc(n4)[CX4]c5ccc1n5"


@program("CHEBI:36321", "porphyrinogens", exact=True, scope="contains", within="porphyrins")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(SKELETON):
        return yes("has four pyrrole rings joined by four saturated meso carbons", atoms)
    return no(
        "has a porphyrin skeleton, but not as four aromatic pyrroles with saturated meso carbons",
        molecule.verdict("porphyrins").atoms,
    )
