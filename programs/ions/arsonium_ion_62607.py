"""A cation whose positive arsenic holds four hydrogens or univalent groups."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:62607",
    "arsonium ion",
    exact=True,
    scope="is",
    within=("arsenic molecular entity", "polyatomic cation"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[#33;+;X4;v4;!$(*~[-])]"):
        return yes("is a cation with four single bonds on a positive arsenic atom", atoms)
    return no("is a cation, but has no four-coordinate, positive arsenic", molecule.find("[#33]"))
