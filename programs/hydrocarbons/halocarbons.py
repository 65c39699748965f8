"""Consists of carbon and one halogen alone."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import element_name
from molkind.chem.composition.inorganic import made_of_verdict


@series(exact=True, scope="is", rows=[
    row("CHEBI:38824", "fluorocarbon", "F", within=("organofluorine compound", "molecule")),
    row("CHEBI:39226", "chlorocarbon", "Cl", within=("organochlorine compound", "molecule")),
])  # fmt: skip
def classify(molecule: Molecule, symbol: str) -> Verdict:
    return made_of_verdict(molecule, f"carbon and {element_name(symbol)}", ["C"], [symbol])
