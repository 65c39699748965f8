"""An oligosaccharide with a sulfate ester, other than a glycosylated nucleoside."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import modified_glycans


@program(
    "CHEBI:37909", "oligosaccharide sulfate", exact=True, scope="is", within="carbohydrate sulfate"
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("O@[CX4]-!@n1cnccc1", "O@[CX4]-!@n1cncc1"):
        return no("is a nucleoside, not an oligosaccharide", atoms)
    return pick(
        modified_glycans(molecule),
        "oligosaccharide with a sulfate ester",
        lambda glycan: any(sugar.locants("sulfate") for sugar in glycan.residues),
    )
