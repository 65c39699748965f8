"""A neutral aliphatic monocarboxylic acid of three or more carbons, mostly hydrocarbon chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import acid_chains, not_fatty
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.wording import with_article


@program("CHEBI:35366", "fatty acid", exact=True, scope="is", screen="[#6][CX3](=O)[OX2H1]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[a;r6]"):
        return no("has a six-membered aromatic ring")
    if molecule.has("[#7][CX3]=O"):
        return no("has an amide group, so is a conjugate and not a fatty acid itself")
    groups = acyl_groups(molecule, "[OX2H1]")
    if not groups:
        return no("has no carboxy group on an open carbon chain")
    if len(molecule.anchors("[CX3](=O)[OX2H1,OX1-]")) > 1:
        return no("has more than one carboxy or carboxylate group")
    if fault := charge_fault(molecule, 0) or not_fatty(groups[0]):
        return no(fault)
    if groups[0].carbons < 4 and groups[0].kinds["amino"]:
        return no("is a three-carbon amino acid, with no hydrocarbon chain to speak of")
    if not acid_chains(molecule):
        return no(
            "is an ester, amide, glycoside or other conjugate of a fatty acid, not the acid itself"
        )
    return yes(
        f"has one carboxy group, on {with_article(groups[0].description)}",
        groups[0].skeleton,
    )
