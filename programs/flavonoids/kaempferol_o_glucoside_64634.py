"""Kaempferol with a glucosyl group on one of its oxygens."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonol_residues
from molkind.chem.terpenoids.natural_products import holds_sugar


@program(
    "CHEBI:64634",
    "kaempferol O-glucoside",
    exact=True,
    scope="contains",
    within="glycosyloxyflavone",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonol_residues(molecule, "kaempferol")
        .where(lambda core: holds_sugar(molecule, core.atoms, "glucose"), "no glucosyl group on it")
        .called("kaempferol residue with a glucosyl group on oxygen")
        .decide()
    )
