"""A p-mentha-1,5-diene or p-mentha-1(7),2-diene."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:50034", "phellandrene", exact=True, scope="is", within="p-menthadiene")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("CC1=CCC(C(C)C)C=C1", "C=C1CCC(C(C)C)C=C1")
    if not atoms:
        return no("has its double bonds elsewhere than the phellandrenes")
    return yes("is a p-mentha-1,5-diene or -1(7),2-diene", atoms)
