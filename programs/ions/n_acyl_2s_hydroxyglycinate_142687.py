"""The carboxylate monoanion of an N-acyl derivative of (2S)-2-hydroxyglycine."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = "[CX3;$(C[#6]),H1](=O)[NH+0][C@@H]([OH])C(=O)[O-]"


@program(
    "CHEBI:142687",
    "N-acyl-(2S)-hydroxyglycinate",
    exact=True,
    scope="is",
    within="carboxylic acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(CORE)):
        return no("has no N-acyl 2-hydroxyglycinate unit drawn with the S configuration")
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    return yes("is (2S)-hydroxyglycinate with an acyl group on its nitrogen", atoms)
