"""A pyridine that bears an alkyl chain with an amino group on it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38198",
    "aminoalkylpyridine",
    exact=True,
    scope="contains",
    within="pyridines",
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    amines = molecule.anchors("[NX3;!$(N[#6]=[O,S]);!$(N~[#7,#8])]")
    others = molecule.find("[!$([CX4;!R])]")

    def is_aminoalkyl(start: int) -> bool:
        chain = molecule.reach(start, avoid=others)
        return any(amines.intersection(molecule.neighbours[atom]) for atom in chain)

    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("alkyl chain", "[CX4;!R]", on="c")
        .pick(
            lambda core: any(map(is_aminoalkyl, core.groups("[CX4;!R;$(Cc)]"))),
            "the chain has no amino group",
        )
        .called("aminoalkylpyridine ring")
        .decide()
    )
