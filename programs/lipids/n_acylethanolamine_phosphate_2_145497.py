"""The dianion of the phosphate of an N-acylethanolamine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.head_groups import charge_fault

SKELETON = "[#6]C(=O)[NH+0][CH2][CH2]OP(=O)([O-])[O-]"


@program(
    "CHEBI:145497",
    "N-acylethanolamine phosphate(2-)",
    exact=True,
    scope="is",
    within="organophosphate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(SKELETON):
        if fault := charge_fault(molecule, -2):
            return no(fault, atoms)
        return yes("has an acyl group on the nitrogen of ionised phosphoethanolamine", atoms)
    return no("lacks an acyl group on the nitrogen of ionised phosphoethanolamine")
