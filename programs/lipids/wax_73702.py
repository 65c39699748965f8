"""Suggested by a wax ester, the usual main part of a wax."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:73702", "wax", exact=False, scope="is", within="fatty acid ester")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("wax ester")
