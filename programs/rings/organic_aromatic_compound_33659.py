"""An organic compound with an aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:33659",
    "organic aromatic compound",
    exact=True,
    scope="contains",
    within=("aromatic compound", "organic cyclic compound"),
    screen="c",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("c"):
        return yes("has an aromatic ring that holds carbon", atoms)
    return no("has no aromatic ring that holds carbon")
