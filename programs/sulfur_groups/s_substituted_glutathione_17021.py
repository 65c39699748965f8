"""Neutral glutathione with another group in place of its thiol hydrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = (
    "[NH2+0][C@@H]([CH2][CH2]C(=O)[NH+0][C@@H]([CH2][SX2][!#1])C(=O)[NH+0][CH2]C(=O)[OH])C(=O)[OH]"
)


@program(
    "CHEBI:17021",
    "S-substituted glutathione",
    exact=True,
    scope="is",
    within="glutathione derivative",
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(CORE)):
        return no("has no un-ionised L,L-glutathione that is substituted on sulfur alone")
    if molecule.charge:
        return no(f"has a net charge of {molecule.charge}, not 0")
    return yes("is glutathione with a group on its sulfur", atoms)
