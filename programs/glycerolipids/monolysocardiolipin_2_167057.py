"""Three glycerols joined by two phosphates, with three acyl groups on the outer two."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.wording import counted


@program(
    "CHEBI:167057",
    "monolysocardiolipin(2-)",
    exact=True,
    scope="is",
    within="glycerophosphoglycerophosphoglycerol(2-)",
)
def classify(molecule: Molecule) -> Verdict:
    acyls = [
        group for unit in glycerolipids(molecule) for group in unit.groups if group.kind == "acyl"
    ]
    if len(acyls) != 3:
        return no(f"has {counted(len(acyls), 'acyl group')} on its glycerols, not three")
    return yes("has a phosphatidyl and a lysophosphatidyl group on one glycerol", molecule.atoms)
