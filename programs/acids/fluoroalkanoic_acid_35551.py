"""A carboxy group on a saturated, acyclic and fully fluorinated carbon skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:35551",
    "fluoroalkanoic acid",
    exact=True,
    scope="is",
    within=("perfluorinated compound", "monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    acid = molecule.find("[CX3](=O)[OX2H1]")
    if others := molecule.find("[!F;!#1;!$([CX4;!R;H0])]") - acid:
        return no("has more than a carboxy group on a perfluoroalkyl group", others)
    return yes("has a carboxy group on a perfluoroalkyl group", acid)
