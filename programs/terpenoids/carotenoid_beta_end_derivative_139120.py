"""A carotenoid with an unsubstituted beta end group on its polyene chain."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:139120",
    "carotenoid beta-end derivative",
    exact=True,
    scope="contains",
    screen="C=CC=CC=C([CH3])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(
        "C=CC=CC=C([CH3])C=CC=C([CH3])C=CC1=C([CH3])[CH2][CH2][CH2]C1([CH3])[CH3]"
    )
    if not atoms:
        return no("has no unsubstituted beta end group on a carotenoid chain")
    return yes("has a beta end group on a carotenoid polyene chain", atoms)
