"""A glycosinolic acid whose sugar is beta-D-glucose, unless its side chain and sulfate are drawn
syn.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:79316",
    "glucosinolic acid",
    exact=True,
    scope="is",
    within=("glycosinolic acid", "D-thioglucoside"),
)
def classify(molecule: Molecule) -> Verdict:
    if any(
        molecule.geometry.get(frozenset(match[:2])) == "E" for match in molecule.matches("C(=NO)S")
    ):
        return no("has its side chain and its sulfate on the same side of the C=N bond")
    return pick(
        glycosyl_groups(molecule),
        "S-glucosyl thiohydroximic acid O-sulfate",
        lambda sugar: (
            sugar.bears("[SX2]C([#6])=NOS(=O)(=O)[OH]", 1)
            and (sugar.name, sugar.anomer) == ("glucose", "beta")
        ),
    )
