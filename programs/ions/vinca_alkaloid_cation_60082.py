"""A protonated alkaloid with a vindoline unit, alone or as half of a bisindole."""

from molkind.chem import Molecule, Verdict, no, program, yes

# Aspidospermidine with an acyl group at C-16, and oxygen at C-16 and C-17.
VINDOLINE = "CCC12C~CCN3CCC4(c5ccccc5NC4C(O)(C=O)C1O)C32"


@program(
    "CHEBI:60082",
    "vinca alkaloid cation",
    exact=False,
    scope="is",
    within=("polyatomic cation", "nitrogen molecular entity"),
    screen=VINDOLINE,
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(VINDOLINE)
    if not atoms:
        return no("has no vindoline skeleton")
    if protonated := molecule.find("[NX4+;!H0]"):
        return yes("has a vindoline skeleton and a protonated amino group", atoms | protonated)
    return no("has a vindoline skeleton, but no protonated amino group", atoms)
