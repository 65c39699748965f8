"""A flavan-3,4-diol with the 2R,3S,4S configuration."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:138176",
    "(2R,3S,4S)-leucoanthocyanidin",
    exact=True,
    scope="contains",
    within="leucoanthocyanidin",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavan")
        .where(
            lambda core: (
                molecule.cip.get(core.at(2)) == "R"
                and molecule.cip.get(core.at(3)) == "S"
                and molecule.cip.get(core.at(4)) == "S"
            ),
            "it is not stated to be (2R,3S,4S)",
        )
        .called("(2R,3S,4S)-flavan skeleton")
        .decide()
    )
