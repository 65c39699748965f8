"""A 1-benzopyran with a double bond in its pyran ring. A chromane or chromanone has none."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton

BENZO = ("[#8]1~[#6]=,:[#6]~[#6]~c2ccccc12", "[#8]1~[#6]~[#6]=,:[#6]~c2ccccc12")
HYDROGENATED = (
    "[#8]1~[#6]=,:[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]=,:2~1",
    "[#8]1~[#6]~[#6]=,:[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]=,:2~1",
)
ISOCHROMENE = "[#8]1~[#6]~c2ccccc2~[#6]~[#6]~1"


@program("CHEBI:23232", "chromenes", exact=True, scope="contains", within="1-benzopyran")
def classify(molecule: Molecule) -> Verdict:
    found = skeleton(molecule, "chromene", *BENZO, *HYDROGENATED, drawn=True)
    if not found.cores:
        return no(
            "has a 1-benzopyran skeleton, but no double bond from C-3 of its pyran ring",
            molecule.verdict("1-benzopyran").atoms,
        )
    return (
        found.pick(
            lambda core: benzene_rings(core) or not core.has_atom(ISOCHROMENE, 1),
            "only as the hydrogenated side of an isochromene",
        )
        .pick(lambda core: not core.has_atom("[o+]", 1), "it is an aromatic chromenylium ion")
        .decide()
    )
