"""An alkaloid with an oxygenated isoquinoline nucleus, alone or in a larger skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP


@program("CHEBI:24921", "isoquinoline alkaloid", exact=False, scope="contains", screen="[#7;R]")
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("benzylisoquinoline alkaloid"),
        molecule.verdict("morphinane alkaloid"),
        molecule.verdict("berberine alkaloid"),
        molecule.verdict("benzophenanthridine alkaloid"),
    ):
        if family:
            return family
    atoms = molecule.find(
        "[NX3;!$(NC=O)]1CCc2cc(O)c(O)cc2C1", "[#7]1~[#6]([CH3])~[#6]~c2cc(O)cc(O)c2~[#6]~1"
    )
    if atoms and not molecule.has(SYNTHETIC_GROUP) and not molecule.has("NC=O"):
        return yes("has a dioxygenated isoquinoline nucleus", atoms)
    return no("has no isoquinoline nucleus of the kind that alkaloids have")
