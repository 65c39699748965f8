"""A terpenoid with a C20 skeleton, which may have lost a carbon or two."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.natural_products import (
    terpenoid_sized,
)
from molkind.chem.terpenoids import carbon_frames

PODOCARPANE = "C1(C)(C)CCCC2(C)c3ccccc3CCC12"


@program("CHEBI:23849", "diterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    if degraded := molecule.verdict("quassinoid"):
        return no(
            "has the C20 skeleton of a quassinoid, which is a degraded triterpene", degraded.atoms
        )
    if family := molecule.verdict("gibberellin") or molecule.verdict("diterpene alkaloid"):
        return family
    if (
        molecule.has("[#7]~[Mg]")
        or molecule.has("OCC(O[CH2]C~C[CH3])CO")
        or molecule.has("OCC(O)CO[CH2]C~C[CH3]")
    ):
        return no("is a chlorophyll or an ether lipid, with a diterpene only as a substituent")
    sized = terpenoid_sized(molecule, "diterpene", (19, 20))
    if (
        not sized
        and carbon_frames(molecule)[0].carbons < 19
        and (atoms := molecule.find(PODOCARPANE))
    ):
        return yes("has the podocarpane skeleton of a degraded diterpene", atoms)
    return sized
