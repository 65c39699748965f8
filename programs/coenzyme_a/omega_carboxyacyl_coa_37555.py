"""The coenzyme A monothioester of a diacid whose two acid groups an open carbon chain joins."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.lipids.coenzyme_a import acyl_coas


@program("CHEBI:37555", "omega-carboxyacyl-CoA", exact=True, scope="is", within="acyl-CoA")
def classify(molecule: Molecule) -> Verdict:
    carboxy = molecule.anchors(CARBOXY)
    # A ring of carbons interrupts the chain, but an epoxide does not.
    barriers = molecule.find("[!#6]", "[#6;R;!$(C1OC1)]")
    for coa in acyl_coas(molecule):
        acids = carboxy & coa.acyl.skeleton
        if len(acids) > 1:
            return no("has the acyl group of an acid with more than two carboxy groups", acids)
        if acids and acids <= molecule.reach(coa.acyl.start, avoid=barriers):
            return yes("has an acyl group on coenzyme A that ends in a carboxy group", coa.atoms)
        if acids:
            return no("has a carboxy group that no open chain joins to its thioester", acids)
    return no("has no free carboxy group on the carbon skeleton of its acyl group")
