"""A polyprenyl phosphate or diphosphate bound to the anomeric carbon of a sugar."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.glycans import glycans
from molkind.chem.wording import counted


@program(
    "CHEBI:26185",
    "polyprenyl glycosyl phosphate",
    exact=True,
    scope="contains",
    within="polyprenyl phospho carbohydrate",
)
def classify(molecule: Molecule) -> Verdict:
    for glycan in glycans(molecule):
        if glycan.root and glycan.root.anomeric_group in molecule.anchors("OP"):
            residues = counted(glycan.size, "sugar residue")
            return yes(
                f"has a glycosyl group of {residues} on a polyprenyl phosphate", glycan.atoms
            )
    return no("has no glycosyl group on its phosphate")
