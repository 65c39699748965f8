"""A terpenoid with a C40 skeleton, as carotenoids have."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import terpenoid_frames


@program("CHEBI:26935", "tetraterpenoid", exact=False, scope="contains", within="isoprenoid")
def classify(molecule: Molecule) -> Verdict:
    if carotenoid := molecule.verdict("carotenoid"):
        return carotenoid
    if molecule.has("[OX2]P"):
        return no("is a prenyl phosphate")
    for frame in terpenoid_frames(molecule):
        if frame.isoprene_units == 8 and frame.rings <= 2 and frame.count("[#6]=[#6]") > 8:
            return yes("has a C40 skeleton of eight isoprene units", frame.atoms)
    return no("has no C40 skeleton of eight isoprene units")
