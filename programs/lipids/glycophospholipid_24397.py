"""Suggested by a glycolipid with a phosphate ester."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:24397", "glycophospholipid", exact=False, scope="is", screen="[#6]OP(=O)(O)O")
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.find("[#6]OP(=O)(O)O")
    if phosphates and molecule.verdict("glycolipid"):
        return yes("is a glycolipid with a phosphate ester", phosphates)
    return no("is not a glycolipid with a phosphate ester")
