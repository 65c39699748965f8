"""A salt with carbon other than that of a carbonate."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:24868",
    "organic salt",
    exact=True,
    scope="assembly",
    within=("organic molecular entity", "salt"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[#6;!$(C(=O)([OD1])[OD1])]"):
        return yes("is a salt that contains carbon")
    return no("has carbon only as carbonate", molecule.find("C(=O)([OD1])[OD1]"))
