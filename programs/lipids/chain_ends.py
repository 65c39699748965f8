"""Fatty chains by what lies at or near their far end: omega-hydroxy acids, omega-3 acids and their kin."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.carriers import Carrier, carried_chains

# Each pattern starts at a carbon of the chain. The number counts carbons back from the last one.
ENDS = (
    ("a hydroxy group on the last carbon", 0, "[CH2][OX2H1]"),
    ("a hydroxy group on the last carbon but one", 1, "[CH1]([CH3])[OX2H1]"),
    ("an aldehyde group at the end", 0, "[CH1]=O"),
    ("an amino group on the last carbon", 0, "[CH2][NX3H2]"),
)
OMEGA_HYDROXY, OMEGA_1_HYDROXY, OMEGA_OXO, OMEGA_AMINO = (end[0] for end in ENDS)


def last_bond(omega: int) -> str:
    return f"the last C=C bond at omega-{omega}"


def describe(carrier: str, feature: str, shape: str) -> str:
    return f"{feature} of its {shape} {carrier}"


@series(exact=True, scope="is", rows=[
    row("CHEBI:25681", "omega-3 fatty acid", Carrier.ACID, last_bond(3), "straight", within="polyunsaturated fatty acid"),
    row("CHEBI:36009", "omega-6 fatty acid", Carrier.ACID, last_bond(6), "straight", within="polyunsaturated fatty acid"),
    row("CHEBI:10615", "omega-hydroxy fatty acid", Carrier.ACID, OMEGA_HYDROXY, "straight", within=("fatty acid", "hydroxy monocarboxylic acid")),
    row("CHEBI:76307", "omega-hydroxy fatty acid anion", Carrier.ACID, OMEGA_HYDROXY, ANY, within="hydroxy fatty acid anion"),
    row("CHEBI:85212", "omega-hydroxy fatty acyl-CoA", Carrier.COA, OMEGA_HYDROXY, "straight", within="hydroxy fatty acyl-CoA"),
    row("CHEBI:84204", "omega-hydroxy fatty acyl-CoA(4-)", Carrier.COA, OMEGA_HYDROXY, ANY, within="fatty acyl-CoA(4-)"),
    row("CHEBI:195362", "N-(omega-hydroxyacyl)-sphingosine", Carrier.CERAMIDE, OMEGA_HYDROXY, ANY, within="N-acylsphingosine"),
    row("CHEBI:78954", "(omega-1)-hydroxy fatty acid", Carrier.ACID, OMEGA_1_HYDROXY, "straight", within=("fatty acid", "hydroxy monocarboxylic acid")),
    row("CHEBI:76309", "omega-oxo fatty acid anion", Carrier.ACID, OMEGA_OXO, ANY, within="oxo fatty acid anion"),
    row("CHEBI:59758", "omega-amino fatty acid", Carrier.ACID, OMEGA_AMINO, ANY, within="amino fatty acid"),
    row("CHEBI:84497", "(omega-1)-hydroxy fatty acid anion", Carrier.ACID, OMEGA_1_HYDROXY, ANY, within="hydroxy fatty acid anion"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for carrier, chain in carried_chains(molecule):
        for feature, back, smarts in ENDS:
            # An oligoester of hydroxy acids is not named for the hydroxy group of one unit.
            if chain.has(chain.length - back, smarts) and not (back and chain.kinds["acyloxy"]):
                yield Fact(describe, (carrier, feature, chain.shape), chain.skeleton)
        if chain.double_bonds > 1 and chain.omega and chain.has(chain.length - 1, "[CH2][CH3]"):
            yield Fact(describe, (carrier, last_bond(chain.omega), chain.shape), chain.skeleton)
    yield no("has no hydroxy, oxo or amino group at the end of a fatty chain, and no polyene tail")
