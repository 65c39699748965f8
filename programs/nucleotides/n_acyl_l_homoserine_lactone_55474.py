"""L-Homoserine lactone with an acyl group on its nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:55474",
    "N-acyl-L-homoserine lactone",
    exact=True,
    scope="contains",
    within=("butan-4-olide", "carboxamide"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[CX3;$(C[#6]),H1](=O)[NH][C@H]1[CH2][CH2]OC1=O"):
        return yes("is L-homoserine lactone with an acyl group on its nitrogen", atoms)
    return no("has no N-acyl homoserine lactone drawn with the L configuration")
