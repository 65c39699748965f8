"""A ceramide with one monosaccharide on O-1, which is not sulfated."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import sphingolipid_sugars
from molkind.chem.wording import counted


@program(
    "CHEBI:23079", "cerebroside", exact=True, scope="is", within=("glycosylceramide", "ceramide")
)
def classify(molecule: Molecule) -> Verdict:
    if sulfate := molecule.find("[CR,$([CH2][CR])]OS(=O)(=O)O"):
        return no("has a sulfate on its sugar, so is a sulfatide", sulfate)
    residues = sphingolipid_sugars(molecule)
    has = f"has {counted(len(residues), 'sugar residue')} on its ceramide"
    if len(residues) == 1:
        return yes(has, [atom for sugar in residues for atom in sugar.atoms])
    return no(f"{has}, not one")
