"""Neutral glutathione joined through its sulfur to a carbon of another organic molecule."""

from molkind.chem import Molecule, Verdict, no, program, yes

CONJUGATE = "[#6][SX2][CH2][CH](NC(=O)[CH2][CH2][CH]([NH2])C(=O)[OH])C(=O)N[CH2]C(=O)[OH]"


@program(
    "CHEBI:24335", "glutathione conjugate", exact=True, scope="is", within="glutathione derivative"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, not the neutral conjugate")
    if atoms := molecule.find(CONJUGATE):
        return yes("joins glutathione, through sulfur, to another organic molecule", atoms)
    return no("has no intact glutathione whose sulfur is bonded to another carbon skeleton")
