"""A glycoside whose sugar is beta-D-glucosyl-(1->2)-beta-D-glucosyl."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.glycans import glycosides


@program("CHEBI:145470", "sophoroside", exact=True, scope="contains", within="beta-D-glucoside")
def classify(molecule: Molecule) -> Verdict:
    for glycan in glycosides(molecule):
        root = glycan.root
        donor = root and glycan.on(root, 2)
        names = [(sugar.anomer, sugar.series, sugar.name) for sugar in (donor, root) if sugar]
        if glycan.size == 2 and names == [("beta", "D", "glucose"), ("beta", "D", "glucose")]:
            return yes(
                "has a beta-D-glucosyl-(1->2)-beta-D-glucosyl group on an aglycone", glycan.atoms
            )
    return no("has no beta-D-glucosyl-(1->2)-beta-D-glucosyl group on an aglycone")
