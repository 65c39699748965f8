"""Has an open-chain anhydride of two different acids."""

from molkind.chem import Molecule, Verdict, no, program, yes

LINKAGE = "[OX2;!R]([#6,#16]=O)[#6,#15,#16]=[O,S]"


@program(
    "CHEBI:37787",
    "acyclic mixed acid anhydride",
    exact=True,
    scope="contains",
    within="acyclic acid anhydride",
)
def classify(molecule: Molecule) -> Verdict:
    for oxygen, first, _, second, _ in molecule.matches(LINKAGE):
        sides = [molecule.reach(atom, avoid=[oxygen]) for atom in (first, second)]
        one, other = (sorted(molecule.symbols[atom] for atom in side) for side in sides)
        if one != other:
            return yes("has an oxygen between two different acyl groups", (oxygen, first, second))
    return no(
        "has the same acid on both sides of its anhydride oxygen",
        molecule.verdict("acyclic acid anhydride").atoms,
    )
