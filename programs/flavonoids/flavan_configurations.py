"""Flavans and isoflavans of a stated configuration."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.rings.flavonoids import flavonoid
from molkind.chem.rings.substituents import Substituent, bears


@series(exact=True, scope="contains", rows=[
    row("CHEBI:140377", "(2S)-flavan-4-one", "flavanone", {2: "S"}, within="flavanones"),
    row("CHEBI:138176", "(2R,3S,4S)-leucoanthocyanidin", "flavan", {2: "R", 3: "S", 4: "S"}, within="leucoanthocyanidin"),
    row("CHEBI:140181", "(3R,4R)-4,2'-dihydroxyisoflavans", "isoflavan", {3: "R", 4: "R"}, bears("hydroxy", at=(4, "2'")), within="hydroxyisoflavans"),
])  # fmt: skip
def classify(
    molecule: Molecule, kind: str, labels: dict[int, str], *groups: Substituent
) -> Verdict:
    prefix = f"({','.join(f'{locant}{label}' for locant, label in labels.items())})"
    found = (
        flavonoid(molecule, kind)
        .bearing_all(*groups)
        .pick(
            lambda core: all(
                molecule.cip.get(core.at(at)) == label for at, label in labels.items()
            ),
            f"it is not stated to be {prefix}",
        )
    )
    return found.called(f"{prefix}-{kind} skeleton").decide()
