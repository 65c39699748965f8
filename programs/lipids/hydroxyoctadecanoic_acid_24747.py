"""Stearic acid with one or more hydroxy groups on its chain; ChEBI also files their epoxides here."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.picking import pick


@program(
    "CHEBI:24747",
    "hydroxyoctadecanoic acid",
    exact=True,
    scope="is",
    within=("hydroxy fatty acid", "long-chain fatty acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acid_chains(molecule),
        "straight, saturated C18 chain with hydroxy groups and at most epoxy groups besides",
        lambda chain: (
            chain.carbons == 18
            and chain.shape == "straight"
            and chain.saturated
            and chain.kinds["hydroxy"]
            and set(chain.kinds) <= {"epoxy", "hydroxy"}
        ),
    )
