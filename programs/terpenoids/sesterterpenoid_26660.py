"""A terpenoid with a skeleton of five isoprene units, or a scalarane."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import terpenoid_frames


@program("CHEBI:26660", "sesterterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    if scalarane := molecule.verdict("scalarane sesterterpenoid"):
        return scalarane
    for frame in terpenoid_frames(molecule):
        # Open chains are polyprenols; benzene and nitrogen rings mark meroterpenoids and cytochalasans.
        if (
            frame.isoprene_units == 5
            and frame.rings
            and not frame.count("c1ccccc1")
            and not frame.count("[#6]~[#7;R]")
        ):
            return yes("has a C25 skeleton of five isoprene units", frame.atoms)
        if frame.carbons in (25, 26, 27) and frame.rings == 1 and frame.count("C=CC=CC=C(C)C=C"):
            return yes("is an apo carotenoid that keeps five whole isoprene units", frame.atoms)
    return no("has no skeleton of five isoprene units")
