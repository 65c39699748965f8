"""An isoflavan with a hydroxy group on its skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:76250", "hydroxyisoflavans", exact=True, scope="contains", within="isoflavans")
def classify(molecule: Molecule) -> Verdict:
    # A 2-aryl group makes a flavan, and a spiro cyclobutene at C-3 a homoisoflavonoid.
    return (
        flavonoid(molecule, "isoflavan")
        .pick(
            lambda core: not (core.has_atom("C-!@c", "2") or core.has_atom("[C;r4;x4]", "3")),
            "it belongs to a flavan or a spiro homoisoflavonoid",
        )
        .bearing("hydroxy group", "[OX2H]")
        .decide()
    )
