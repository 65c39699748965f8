"""A 1,8- or 1,4-epoxy-p-menthane."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:23243", "cineole", exact=True, scope="contains", within="p-menthane monoterpenoid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("CC12CCC(CC1)C(C)(C)O2", "CC12CCC(C(C)C)(CC1)O2")
    if not atoms:
        return no("has no 1,8- or 1,4-epoxy bridge")
    return yes("is a 1,8- or 1,4-epoxy-p-menthane", atoms)
