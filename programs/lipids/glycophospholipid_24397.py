"""Suggested by a glycolipid with a phosphate ester."""

from molkind.chem import Molecule, Verdict, no, program, yes

PHOSPHATE_ESTER = "[#6]OP(=O)(O)O"


@program("CHEBI:24397", "glycophospholipid", exact=False, scope="is", screen=PHOSPHATE_ESTER)
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.find(PHOSPHATE_ESTER)
    if phosphates and molecule.verdict("glycolipid"):
        return yes("is a glycolipid with a phosphate ester", phosphates)
    return no("is not a glycolipid with a phosphate ester")
