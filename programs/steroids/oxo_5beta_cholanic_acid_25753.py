"""A 5beta-cholanic acid with an oxo group."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:25753",
    "oxo-5beta-cholanic acid",
    exact=True,
    scope="contains",
    within="5beta-cholanic acids",
)
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "oxo group", "O=[#6;!$(*-[!#6;!#1])]")
    if not genus:
        return genus
    atoms = molecule.verdict("5beta-cholanic acids").atoms + genus.atoms
    return yes("is a 5beta-cholan-24-oic acid with an oxo group", atoms)
