"""The anion of an acid with a stated number of carboxy groups, ionised or not."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.acids import carboxy_count_verdict


@series(exact=True, scope="is", within="carboxylic acid anion", rows=[
    row("CHEBI:35757", "monocarboxylic acid anion", 1),
    row("CHEBI:35693", "dicarboxylic acid anion", 2),
    row("CHEBI:35753", "tricarboxylic acid anion", 3),
    row("CHEBI:35754", "tetracarboxylic acid anion", 4),
    row("CHEBI:35755", "pentacarboxylic acid anion", 5),
    row("CHEBI:59360", "hexacarboxylic acid anion", 6),
])  # fmt: skip
def classify(molecule: Molecule, wanted: int) -> Verdict:
    return carboxy_count_verdict(molecule, wanted)
