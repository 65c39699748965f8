"""A carotenoid with an unsubstituted chi end group on its polyene chain."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:139130",
    "carotenoid chi-end group",
    exact=True,
    scope="contains",
    screen="C=CC=CC=C([CH3])C=C",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("C=CC=CC=C([CH3])C=CC=C([CH3])C=Cc1[cH][cH]c([CH3])c([CH3])c1[CH3]")
    if not atoms:
        return no("has no unsubstituted chi end group on a carotenoid chain")
    return yes("has a chi end group on a carotenoid polyene chain", atoms)
