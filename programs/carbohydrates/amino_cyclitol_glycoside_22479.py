"""An amino cyclitol that bears a glycosyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitols
from molkind.chem.sugars.glycans import glycosyl_groups


@program(
    "CHEBI:22479",
    "amino cyclitol glycoside",
    exact=True,
    scope="contains",
    within="glycoside",
    screen=("NC1CCCC1", "NC1CCCCC1", "NC1C=CCCC1", "NC1CCCCCC1"),
)
def classify(molecule: Molecule) -> Verdict:
    links = {sugar.anomeric_group for sugar in glycosyl_groups(molecule)}
    return pick(
        cyclitols(molecule),
        "glycosylated amino cyclitol",
        lambda ring: ring.nitrogens and links & ring.atoms,
    )
