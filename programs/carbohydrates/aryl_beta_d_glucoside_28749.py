"""A beta-D-glucosyl group on the oxygen of a phenol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    glycoside_residues,
)


@program(
    "CHEBI:28749", "aryl beta-D-glucoside", exact=True, scope="contains", within="beta-D-glucoside"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        glycoside_residues(molecule),
        "beta-D-glucose bound through oxygen to an aromatic ring",
        lambda sugar: (
            (sugar.name, sugar.series, sugar.anomer) == ("glucose", "D", "beta")
            and sugar.bears("O[c;!$(c:c=O);!$(c:[o;+0]:c=O)]", 1)
        ),
    )
