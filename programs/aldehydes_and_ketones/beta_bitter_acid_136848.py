"""A 2-acyl-3,5-dihydroxy-4,6,6-triprenylcyclohexa-2,4-dien-1-one."""

from molkind.chem import Molecule, Verdict, no, program, yes

PRENYL = "[CH2][CH]=C([CH3])[CH3]"
SKELETON = f"[#6]C(=O)C1=C([OH])C({PRENYL})=C([OH])C({PRENYL})({PRENYL})C1=O"


@program(
    "CHEBI:136848",
    "beta-bitter acid",
    exact=True,
    scope="is",
    within=("enol", "alicyclic ketone", "enone"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, not a neutral acid", molecule.find("[!+0]"))
    if atoms := molecule.find(SKELETON):
        return yes("is a 2-acylphloroglucinol with prenyl groups at positions 4, 6 and 6", atoms)
    return no("has no 2-acyl-3,5-dihydroxycyclohexa-2,4-dienone ring with three prenyl groups")
