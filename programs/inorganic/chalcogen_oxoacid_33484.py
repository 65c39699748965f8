"""An un-ionised acid with OH on sulfur, selenium or tellurium, not an organic ester or amide."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.components import components

HYDROXY_ON_CHALCOGEN = "[OX2H1][#16,#34,#52]"
HYDROPEROXY_ON_CHALCOGEN = "[OX2H1]O[#16,#34,#52]"
HYDROXY_GROUPS = (HYDROXY_ON_CHALCOGEN, HYDROPEROXY_ON_CHALCOGEN)


@program(
    "CHEBI:33484",
    "chalcogen oxoacid",
    exact=True,
    scope="contains",
    within="oxoacid",
    screen=(HYDROXY_ON_CHALCOGEN, HYDROPEROXY_ON_CHALCOGEN),
)
def classify(molecule: Molecule) -> Verdict:
    carbons = molecule.find("[#6]")
    derived = molecule.anchors("[!#6;!#16;!#34;!#52]~[#6]")
    atoms: set[int] = set()
    for part in components(molecule):
        if part.charge:
            continue
        for oxygen in molecule.anchors(*HYDROXY_GROUPS).intersection(part.atoms):
            group = molecule.reach(oxygen, avoid=carbons)
            if derived.isdisjoint(group):
                atoms |= group
    if atoms:
        return yes("has an acidic hydroxy group on sulfur, selenium or tellurium", atoms)
    return no(
        "has no hydroxy group on sulfur, selenium or tellurium outside an ion, ester or amide"
    )
