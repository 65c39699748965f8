"""A flavanone with the S configuration at C-2."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program("CHEBI:140377", "(2S)-flavan-4-one", exact=True, scope="contains", within="flavanones")
def classify(molecule: Molecule) -> Verdict:
    return (
        flavonoid(molecule, "flavanone")
        .where(lambda core: molecule.cip.get(core.at(2)) == "S", "it is not stated to be (2S)")
        .called("(2S)-flavanone skeleton")
        .decide()
    )
