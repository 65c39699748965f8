"""An amino acid with a phospho group on a hydroxy group of its side chain."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.terpenoids.natural_products import carrying


@program(
    "CHEBI:21968",
    "O-phosphoamino acid",
    exact=True,
    scope="is",
    within=("phosphoamino acid", "phosphoric ester", "organic phosphate"),
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[NX3;!$(NC=O)][CX4]C=O"):
        return no("is acylated on its amino group")
    for lipid in glycerolipids(molecule):
        return no("is a phospholipid", lipid.atoms)
    return carrying(
        molecule,
        molecule.verdict("phosphoamino acid"),
        "phosphate ester",
        "[#6;!$(C=O)]O[PX4](=O)(O)O",
    )
