"""Two carboxylate groups that a fatty chain joins. Succinate, malate and glutamate are too small."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import acid_chains
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick
from molkind.chem.wording import counted


@program(
    "CHEBI:189846",
    "dicarboxylic fatty acid dianion",
    exact=True,
    scope="is",
    within="dicarboxylic acid dianion",
    screen="[OX1-][CX3]=O.[OX1-][CX3]=O",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, -2):
        return no(fault)
    chains = acyl_groups(molecule, "[OX1-]")
    if len(chains) != 2:
        return no(f"has {counted(len(chains), 'carboxylate group')} on open chains, not two")
    # ChEBI counts the amino diacids from 2-aminoadipic acid on. They may be N-acetylated.
    amino = [
        one
        for one in chains
        if one.skeleton & molecule.anchors("C[NX3;H2,$(NC(=O)[CH3])]")
        and len(one.substituents) <= 3
        and not one.cyclic
        and molecule.elements["C"] <= one.carbons + 2
    ]
    return pick(
        [*acid_chains(molecule), *amino],
        "fatty chain of five or more carbons, or six with an amino group, between two carboxylates",
        lambda chain: chain.kinds["carboxy"] == 1 and chain.carbons > 4 + (chain in amino),
    )
