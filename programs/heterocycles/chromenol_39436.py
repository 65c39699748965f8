"""A 2H- or 4H-chromene with a hydroxy group on its skeleton; not a chromane or a chromenone."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton

CHROMENES = ("O1[CX4]C=Cc2ccccc12", "O1C=C[CX4]c2ccccc12")


@program("CHEBI:39436", "chromenol", exact=True, scope="contains", within="chromenes")
def classify(molecule: Molecule) -> Verdict:
    found = skeleton(molecule, "chromene", *CHROMENES, drawn=True)
    if not found.cores:
        return no(
            "has a chromene skeleton only in an oxo, ylidene, cationic or hydrogenated form",
            molecule.verdict("chromenes").atoms,
        )
    return (
        found.pick(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]")
        .decide()
    )
