"""An alkaloid of two benzylisoquinoline units with an ether bridge."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:133004",
    "bisbenzylisoquinoline alkaloid",
    exact=True,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    units = molecule.matches("c1ccccc1~[#6]~[#6]1~[#7]~[#6]~[#6]~c2ccccc2~1")
    for first, second in (m[1:] for m in molecule.matches("O(c)c", unique=False)):
        for one in (unit for unit in units if first in unit):
            for other in (unit for unit in units if second in unit):
                if set(one).isdisjoint(other):
                    return yes(
                        "has two benzylisoquinoline units joined by an ether bridge",
                        one + other,
                    )
    return no("does not have two ether-bridged benzylisoquinoline units")
