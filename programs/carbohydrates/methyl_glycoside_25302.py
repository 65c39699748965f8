"""A glycoside whose aglycone is a methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosides


@program("CHEBI:25302", "methyl glycoside", exact=True, scope="contains", within="glycoside")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycosides(molecule),
        "methoxy group on the anomeric carbon",
        lambda glycan: (
            glycan.root and glycan.root.centre and glycan.root.at(glycan.root.centre) == "methoxy"
        ),
    )
