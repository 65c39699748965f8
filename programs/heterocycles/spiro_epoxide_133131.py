"""A compound with an unfused epoxide ring that shares one carbon with another ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.systems import spiro_atoms


@program(
    "CHEBI:133131",
    "spiro-epoxide",
    exact=True,
    scope="contains",
    within=("epoxide", "oxaspiro compound"),
    screen="[Cx4]1OC1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "epoxide", "O1CC1", drawn=True)
        .unfused()
        .pick(
            lambda core: spiro_atoms(molecule).intersection(core.atoms),
            "it shares no carbon with another ring",
        )
        .called("spiro-joined epoxide ring")
        .decide()
    )
