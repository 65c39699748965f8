"""A compound with an unfused, at least partly aromatic benzochromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:38920",
    "benzochromene",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "oxacycle"),
    screen="[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromene")
        .pick(
            lambda core: (
                not core.has_atom("[#8]1~[#6;x{3-}]~[#6;x{3-}]~[#6]~[#6;x{3-}]~[#6;x{3-}]~1", 1)
            ),
            "only as part of a xanthene",
        )
        .fused_to(ring(molecule, "benzene"), name="benzochromene")
        .unfused()
        .partly_aromatic()
        .decide()
    )
