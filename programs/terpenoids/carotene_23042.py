"""A hydrocarbon with the C40 skeleton of the carotenoids."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import carbon_frames

CENTRAL_CHAIN = "C~C~C~C(~C)~C~C~C~C(-[CH3])~[CD2]~[CD2]~[CD2]~[CD2]~C(-[CH3])~C~C~C~C(~C)~C"


@program("CHEBI:23042", "carotene", exact=True, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    for frame in carbon_frames(molecule):
        if frame.carbons == 40 and frame.count(CENTRAL_CHAIN):
            return yes("is a C40 hydrocarbon of two halves joined tail to tail", frame.atoms)
    return no("is not a C40 hydrocarbon of two isoprenoid halves joined tail to tail")
