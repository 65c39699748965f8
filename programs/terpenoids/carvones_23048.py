"""A p-menthan-2-one with a double bond where carvone has one."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:23048", "carvones", exact=False, scope="contains", within="p-menthane monoterpenoid"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("CC1~CCC(C(C)=C)CC1=O", "CC1=CCC(C(C)C)CC1=O")
    if not atoms:
        return no("is not a p-menthen-2-one")
    return yes("is a p-menthen-2-one, like carvone", atoms)
