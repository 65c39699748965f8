"""A fatty acid that has lost the proton of its carboxy group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import acid_chains, not_fatty
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.wording import with_article


@program("CHEBI:28868", "fatty acid anion", exact=True, scope="is", screen="[#6][CX3](=O)[OX1-]")
def classify(molecule: Molecule) -> Verdict:
    groups = acyl_groups(molecule, "[OX1-]")
    if not groups:
        return no("has no carboxylate group on an open carbon chain")
    if len(molecule.anchors("[CX3](=O)[OX2H1,OX1-]")) > 1:
        return no("has more than one carboxy or carboxylate group")
    if fault := charge_fault(molecule, "anion") or not_fatty(groups[0]):
        return no(fault)
    if not acid_chains(molecule):
        return no(
            "is an ester, amide, glycoside or other conjugate of a fatty acid, not the acid itself"
        )
    return yes(
        f"has one carboxylate group, on {with_article(groups[0].description)}", groups[0].skeleton
    )
