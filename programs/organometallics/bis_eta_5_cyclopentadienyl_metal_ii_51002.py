"""A metal between two unsubstituted cyclopentadienyl rings, with no other ligand."""

from molkind.chem import Molecule, Verdict, no, program, yes

SANDWICH = "[!#6;D10]~[#6]1~[#6]~[#6]~[#6]~[#6]1"


@program(
    "CHEBI:51002",
    "bis(eta(5)-cyclopentadienyl)metal(II)",
    exact=True,
    scope="is",
    within=(
        "heteroatomic molecular entity",
        "organic molecular entity",
        "transition element molecular entity",
    ),
    screen="[!#6;D10]",
)
def classify(molecule: Molecule) -> Verdict:
    if (
        molecule.elements["C"] == 10
        and len(molecule.atoms) == 11
        and not molecule.charge
        and (atoms := molecule.find(SANDWICH))
    ):
        return yes("has a metal between two cyclopentadienyl rings", atoms)
    return no("is not one uncharged metal atom between two cyclopentadienyl rings")
