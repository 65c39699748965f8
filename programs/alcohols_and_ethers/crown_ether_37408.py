"""A macrocycle of three or more ether oxygens, with two or three carbons between each and the next."""

from molkind.chem import Molecule, Verdict, no, program, yes

LINK = "[OX2;R;!r{3-8};$(O@[#6]@[#6]@O),$(O@[#6]@C@[#6]@O)]"


@program("CHEBI:37408", "crown ether", exact=True, scope="is", within=("cyclic ether", "polyether"))
def classify(molecule: Molecule) -> Verdict:
    for ring in molecule.mol.GetRingInfo().AtomRings():
        oxygens = [atom for atom in ring if molecule.symbols[atom] != "C"]
        if (
            len(oxygens) >= 3
            and 3 * len(oxygens) <= len(ring) <= 4 * len(oxygens)
            and molecule.anchors(LINK).issuperset(oxygens)
        ):
            return yes(f"has a ring of {len(ring)} atoms with {len(oxygens)} ether oxygens", ring)
    return no(
        "has no ring of three or more ether oxygens that short carbon bridges join",
        molecule.verdict("cyclic ether").atoms,
    )
