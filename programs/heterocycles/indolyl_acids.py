"""Indoles with a carboxy group on the ring, or on a substituent that only carbon joins to it."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton


def leads_to_an_acid(core: Core, locants: tuple[int, ...]) -> bool:
    molecule = core.molecule
    barred = molecule.anchors("[!#6]").union(core.atoms)
    return any(
        molecule.anchors(CARBOXY) & molecule.reach(start, avoid=barred)
        for locant in locants
        if not core.has_atom("[#6]=!@*", locant)
        for start in core.groups("[#6]", locant)
    )


@series(exact=True, scope="contains", within="indoles", screen="C(=O)[OH]", rows=[
    row("CHEBI:46867", "indolyl carboxylic acid", 1, 2, 3, 4, 5, 6, 7),
    row("CHEBI:24810", "indol-3-yl carboxylic acid", 3),
])  # fmt: skip
def classify(molecule: Molecule, *locants: int) -> Verdict:
    place = f" at position {locants[0]}" if len(locants) == 1 else ""
    found = (
        skeleton(molecule, "indole")
        .unsaturated()
        .unfused()
        .pick(
            lambda core: leads_to_an_acid(core, locants),
            f"no chain of carbons leads from it{place} to a carboxy group",
        )
    )
    return found.called(f"indolyl group that carbon joins{place} to a carboxy group").decide()
