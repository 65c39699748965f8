"""The hexadecanoate ester of retinol, with any geometry at its double bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes

PALMITOYL = "[CH3]" + "[CH2]" * 14 + "C(=O)"
RETINYL = (
    "[CH2][CH]=C([CH3])[CH]=[CH][CH]=C([CH3])[CH]=[CH]C1=C([CH3])[CH2][CH2][CH2]C1([CH3])[CH3]"
)


@program(
    "CHEBI:15040",
    "retinyl palmitate",
    exact=True,
    scope="is",
    within=("retinyl ester", "hexadecanoate ester"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(f"{PALMITOYL}O{RETINYL}"):
        return yes("is retinol with a hexadecanoyl group on its oxygen", atoms)
    return no("has an acyl group other than hexadecanoyl on its retinol")
