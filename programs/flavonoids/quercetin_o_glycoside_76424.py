"""Quercetin with a glycosyl group on one of its oxygens."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonol_residues
from molkind.chem.terpenoids.natural_products import glycans_on


@program(
    "CHEBI:76424",
    "quercetin O-glycoside",
    exact=True,
    scope="contains",
    within="glycosyloxyflavone",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonol_residues(molecule, "quercetin")
        .where(lambda core: glycans_on(molecule, core.atoms), "no glycosyl group on it")
        .called("quercetin residue with a glycosyl group on oxygen")
        .decide()
    )
