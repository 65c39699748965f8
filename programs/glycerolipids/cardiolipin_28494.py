"""Three glycerols joined by two phosphates, with four acyl groups on the outer two."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.wording import counted


@program(
    "CHEBI:28494",
    "cardiolipin",
    exact=True,
    scope="is",
    within=("glycerophosphoglycerophosphoglycerol", "phosphatidylglycerol"),
)
def classify(molecule: Molecule) -> Verdict:
    acyls = [
        group for unit in glycerolipids(molecule) for group in unit.groups if group.kind == "acyl"
    ]
    if len(acyls) != 4:
        return no(f"has {counted(len(acyls), 'acyl group')} on its glycerols, not four")
    if not molecule.has("[OH,O-]P(=O)O[CH2][CH]([OH])[CH2]OP(=O)[OH,O-]"):
        return no("has a further substituent on its central glycerol or on a phosphate")
    return yes("has two phosphatidyl groups on one glycerol", molecule.atoms)
