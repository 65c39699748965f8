"""A carvone with one of its two C=C bonds reduced."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:61672",
    "dihydrocarvones",
    exact=True,
    scope="contains",
    within="p-menthane monoterpenoid",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "[CH3][CH]1[CH2][CH2][CH](C([CH3])=[CH2])[CH2]C1=O",
        "[CH3]C1=[CH][CH2][CH]([CH]([CH3])[CH3])[CH2]C1=O",
    )
    if not atoms:
        return no("is not carvone with one C=C bond reduced")
    return yes("is carvone with one C=C bond reduced", atoms)
