"""The carboxylate of a fatty acid that bears ascarylose."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import some_chain
from molkind.chem.sugars.carbohydrates import ascarosides


@program(
    "CHEBI:140307",
    "hydroxy fatty acid ascaroside anion",
    exact=True,
    scope="is",
    within="ascaroside",
)
def classify(molecule: Molecule) -> Verdict:
    links = {sugar.anomeric_group for sugar in ascarosides(molecule)}
    return some_chain(
        acyl_groups(molecule, "[OX1-]"),
        lambda chain: any(group.atom in links for group in chain.substituents),
        "a carboxylate chain that bears ascarylose",
    )
