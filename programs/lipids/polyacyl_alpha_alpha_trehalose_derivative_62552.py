"""A saccharolipid with an alpha,alpha-trehalose that bears two or more O-acyl groups."""

from itertools import combinations

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.carbohydrates import carbohydrate_residues
from molkind.chem.wording import counted


@program(
    "CHEBI:62552",
    "polyacyl alpha,alpha-trehalose derivative",
    exact=True,
    scope="is",
    within="saccharolipid",
    screen="O(C1OCCCC1)C1OCCCC1",
)
def classify(molecule: Molecule) -> Verdict:
    glucoses = [
        sugar
        for sugar in carbohydrate_residues(molecule)
        if (sugar.anomer, sugar.series, sugar.name, sugar.form)
        == ("alpha", "D", "glucose", "pyranose")
    ]
    verdict = no("has no alpha,alpha-trehalose unit")
    for first, second in combinations(glucoses, 2):
        if first.link == "O" and first.anomeric_group == second.anomeric_group:
            count = len(first.locants("acyloxy")) + len(second.locants("acyloxy"))
            found = f"has an alpha,alpha-trehalose with {counted(count, 'O-acyl group')}"
            if count >= 2:
                return yes(found, first.atoms | second.atoms)
            verdict = no(f"{found}, not two or more", first.atoms | second.atoms)
    return verdict
