"""A glucosinolate whose side chain is an alkyl group, which may hold sulfur."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:36445", "alkylglucosinolate", exact=True, scope="is", within="glucosinolate")
def classify(molecule: Molecule) -> Verdict:
    for match in molecule.matches("[CX4]C(S)=NOS"):
        side = molecule.reach(match[0], avoid=match[1:2])
        if side <= molecule.anchors("[CX4;!R]", "[S;!R]", "O~S"):
            return yes("has an alkyl or thia-alkyl side chain", side)
    return no("has a side chain that is not an alkyl or thia-alkyl group")
