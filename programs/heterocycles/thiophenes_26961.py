"""A compound with a thiophene ring that is not fused to another aromatic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26961",
    "thiophenes",
    exact=True,
    scope="contains",
    within="organosulfur heterocyclic compound",
    screen="s1cccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "thiophene", "s1cccc1", drawn=True)
        .pick(
            lambda core: molecule.anchors("a(:a)(:a):a").isdisjoint(core.atoms),
            "only within a fused aromatic system",
        )
        .decide()
    )
