"""A hexasaccharide whose six residues are all plain galactose."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:62971", "galactohexaose", exact=True, scope="is", within="hexasaccharide")
def classify(molecule: Molecule) -> Verdict:
    # Galactose has two oxygens on no carbon but C-1.
    oxidised = molecule.anchors("C(O)O", "C=O")
    glycans = free_glycans(molecule)
    found = pick(
        glycans,
        "chain of six galactose residues",
        lambda glycan: (
            glycan.size == 6 and all(sugar.name == "galactose" for sugar in glycan.residues)
        ),
    )
    anomeric = {sugar.carbons[0] for glycan in glycans for sugar in glycan.residues}
    if found and (atoms := oxidised - anomeric):
        return no("has a galactose residue that is oxidised at a carbon other than C-1", atoms)
    return found
