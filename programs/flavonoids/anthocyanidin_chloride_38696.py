"""The chloride of an oxygenated flavylium ion that bears no sugar."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.terpenoids.natural_products import glycosylated


@program(
    "CHEBI:38696",
    "anthocyanidin chloride",
    exact=True,
    scope="assembly",
    within=("organic chloride salt", "flavonoid"),
)
def classify(molecule: Molecule) -> Verdict:
    core = flavonoid(molecule, "flavylium").bearing("oxygen group", "[#8]").decide()
    if not core:
        return core
    if glycoside := glycosylated(molecule, core):
        return no("is the salt of an anthocyanin glycoside, not of the aglycone", glycoside.atoms)
    return yes("is the chloride of a sugar-free, oxygenated flavylium ion", core.atoms)
