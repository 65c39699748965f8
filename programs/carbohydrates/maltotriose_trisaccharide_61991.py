"""Three D-glucose residues joined by alpha(1->4) bonds; the reducing end may take any form."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.carbohydrates import free_glycans


@program(
    "CHEBI:61991",
    "maltotriose trisaccharide",
    exact=True,
    scope="is",
    within=("glucooligosaccharide", "trisaccharide"),
)
def classify(molecule: Molecule) -> Verdict:
    for glycan in free_glycans(molecule):
        if any(sugar.series != "D" for sugar in glycan.residues):
            return no("has a glucose residue that is not drawn as D", glycan.atoms)
        if len(glycan.linkages) == 2 and all(
            (link.donor.anomer, link.donor.form, link.locant) == ("alpha", "pyranose", 4)
            for link in glycan.linkages
        ):
            return yes("has three D-glucose residues joined by alpha(1->4) linkages", glycan.atoms)
    return no("has three glucose residues, but not joined by two alpha(1->4) linkages")
