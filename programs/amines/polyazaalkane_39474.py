"""Is a saturated chain with two or more nitrogen atoms."""

from molkind.chem import Molecule, Verdict, program, yes


@program("CHEBI:39474", "polyazaalkane", exact=True, scope="is", within=("azaalkane", "polyamine"))
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is a saturated chain with two or more nitrogen atoms", molecule.verdict("azaalkane").atoms
    )
