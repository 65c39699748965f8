"""L-Lysine with an acyl group on N-6 and its alpha amino and carboxy groups free."""

from molkind.chem import Molecule, Verdict, no, program, yes

PATTERN = "O=[CX3]-!@[NH][CH2][CH2][CH2][CH2][C@H]([NH2])C(=O)[OX2H]"


@program("CHEBI:16232", "N(6)-acyl-L-lysine", exact=True, scope="is", within="L-lysine derivative")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no(f"has a net charge of {molecule.charge}")
    acyl = molecule.anchors("[CX3;H1,$(C[#6])]=O")
    for match in molecule.matches(PATTERN):
        if match[1] in acyl:
            return yes("is L-lysine with an acyl group on N-6", match)
    return no("is not an L-lysine with an acyl group on N-6 and no other substituent")
