"""A quinone whose ring carries a prenyl group or a longer isoprenoid chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.quinones import quinones

PRENYL = "-!@[CH2][CH]=[C;!R]([CH3])[#6]"
REDUCED = "-!@[CH2][CH2][C;!R]([CH3])[CH2][CH2][C;!R]~[C;!R][CH3]"


@program("CHEBI:26255", "prenylquinone", exact=True, scope="contains", within="p-quinones")
def classify(molecule: Molecule) -> Verdict:
    for quinone in quinones(molecule):
        for match in molecule.matches(f"[#6]{PRENYL}", unique=False) + molecule.matches(
            f"[#6]{REDUCED}", unique=False
        ):
            if match[0] in quinone.atoms:
                return yes(
                    "has an isoprenoid side chain on a quinone ring", (*quinone.atoms, *match)
                )
    return no("has no isoprenoid side chain on a quinone ring")
