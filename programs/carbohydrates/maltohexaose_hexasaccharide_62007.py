"""An open chain of six D-glucose residues joined by alpha(1->4) bonds, with any reducing end."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.carbohydrates import free_glycans


@program(
    "CHEBI:62007", "maltohexaose hexasaccharide", exact=True, scope="is", within="glucohexaose"
)
def classify(molecule: Molecule) -> Verdict:
    for glycan in free_glycans(molecule):
        if any(sugar.series != "D" for sugar in glycan.residues):
            return no("has a glucose residue that is not drawn as D", glycan.atoms)
        if len(glycan.linkages) == 5 and all(
            (link.donor.anomer, link.donor.form, link.locant) == ("alpha", "pyranose", 4)
            for link in glycan.linkages
        ):
            return yes("has six D-glucose residues joined by alpha(1->4) linkages", glycan.atoms)
    return no("has six glucose residues, but not in an open chain of five alpha(1->4) linkages")
