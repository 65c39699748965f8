"""Has a ring, of any size, in which silicon and oxygen atoms alternate."""

from collections import Counter

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:48144",
    "cyclosiloxane",
    exact=True,
    scope="contains",
    within=("silicon molecular entity", "heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    bonds = list(molecule.matches("[#14]-@[#8]"))
    # Strip the loose ends: only closed circuits of Si-O bonds survive.
    while bonds:
        degree = Counter(atom for bond in bonds for atom in bond)
        kept = [bond for bond in bonds if all(degree[atom] > 1 for atom in bond)]
        if len(kept) == len(bonds):
            return yes("has a ring of alternating silicon and oxygen atoms", sorted(degree))
        bonds = kept
    return no("has no ring made only of alternating silicon and oxygen atoms")
