"""A terpenoid whose skeleton has more than eight isoprene units."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import terpenoid_frames
from molkind.chem.wording import counted


@program("CHEBI:26207", "polyterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    for frame in terpenoid_frames(molecule):
        if frame.isoprene_units > 8 and not molecule.has("OP"):
            units = counted(frame.isoprene_units, "isoprene unit")
            return yes(f"has a skeleton of {units}", frame.atoms)
    return no("has no free skeleton of more than eight isoprene units")
