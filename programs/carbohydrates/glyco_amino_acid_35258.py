"""An amino acid bonded to a sugar, other than that of a nucleoside."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars
from molkind.chem.terpenoids.frames import carbon_frames

MACROLIDE = "[C;r{12-}](=O)@O"


@program(
    "CHEBI:35258",
    "glyco-amino acid",
    exact=True,
    scope="is",
    within=("amino acid", "carbohydrate derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    if is_zwitterion(molecule):
        return no("is a zwitterion")
    residues = sugars(molecule)
    in_sugars = {carbon for sugar in residues for carbon in sugar.carbons}
    carboxys = molecule.anchors(CARBOXY) - in_sugars
    aminated = molecule.anchors("[#6;!$(*=O)]~[#7]") - in_sugars
    skeleton = {
        atom
        for frame in carbon_frames(molecule)
        if frame.atoms & carboxys and frame.atoms & aminated and not frame.count(MACROLIDE)
        for atom in frame.atoms - in_sugars
    }
    if not skeleton:
        return no("has no amino acid skeleton other than a sugar or a macrolide")
    attached = {other for atom in skeleton for other in molecule.neighbours[atom]}
    of_nucleosides = {unit.sugar for unit in nucleosides(molecule)}
    # A C-glycosyl group stands on an arene, as in tryptophan; elsewhere it is the chain running on.
    aromatic = molecule.anchors("c")
    return pick(
        (sugar for sugar in residues if sugar.centre and sugar not in of_nucleosides),
        "sugar, outside a nucleoside, bonded to the amino acid",
        lambda sugar: (
            sugar.atoms & attached and (sugar.link != "C" or sugar.anomeric_group in aromatic)
        ),
    )
