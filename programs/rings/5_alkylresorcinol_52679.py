"""A resorcinol with a saturated, acyclic hydrocarbon group at position 5; the ring may bear more."""

from molkind.chem import Molecule, Verdict, no, program, yes

NO_HYDROXY = "[c;!$(c[OX2H1])]"
RESORCINOL = f"[CX4]-!@c1{NO_HYDROXY}c([OX2H1]){NO_HYDROXY}c([OX2H1]){NO_HYDROXY}1"


@program("CHEBI:52679", "5-alkylresorcinol", exact=True, scope="contains", within="resorcinols")
def classify(molecule: Molecule) -> Verdict:
    matches = molecule.matches(RESORCINOL)
    if not matches:
        return no("has no resorcinol ring with a saturated carbon at position 5")
    alkane = molecule.anchors("[CX4;!R]", "[#1]")
    for match in matches:
        side = molecule.reach(match[0], avoid=match[1:2])
        if side <= alkane:
            return yes("has a resorcinol ring with an alkyl group at position 5", side.union(match))
    return no("has an unsaturated, cyclic or substituted group at C-5 of resorcinol, not an alkyl")
