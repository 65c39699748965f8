"""Resolvins and protectins, by the chain that their lipoxygenases leave."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.chains import Chain, acyl_groups
from molkind.chem.picking import pick


def oxidised_at(chain: Chain, *positions: int) -> bool:
    return all(chain.has(position, "C~[O,S]") for position in positions)


def is_protectin(chain: Chain) -> bool:
    return (
        chain.carbons == 22
        and chain.conjugation == 3
        and (oxidised_at(chain, 10, 17) or oxidised_at(chain, 16, 17))
        and not any(oxidised_at(chain, position) for position in range(2, 10))
    )


def is_resolvin(chain: Chain) -> bool:
    """The E series has oxygen at C-18, and the D and T series at C-17 or C-13."""
    if chain.carbons == 20:
        marked = oxidised_at(chain, 18) and chain.double_bonds == 5
    else:
        marked = (
            chain.carbons == 22
            and chain.double_bonds > 4
            and (
                (oxidised_at(chain, 17) and (oxidised_at(chain, 4) or oxidised_at(chain, 7)))
                or oxidised_at(chain, 7, 13)
            )
        )
    return marked and chain.kinds["hydroxy"] > 1 and set(chain.kinds) <= {"hydroxy", "oxo"}


@series(exact=False, scope="is", screen="C=CC=CC~[O,S]", rows=[
    row("CHEBI:132120", "resolvin", "di- or trihydroxy chain of the D, E or T series of resolvins", is_resolvin, within="hydroxy polyunsaturated fatty acid"),
    row("CHEBI:193572", "protectin", "C22 chain with a conjugated triene and oxygen at C-17 and at C-10 or C-16", is_protectin, within="docosanoid"),
])  # fmt: skip
def classify(molecule: Molecule, wanted: str, test: Callable[[Chain], bool]) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    return pick(acyl_groups(molecule), wanted, lambda chain: chain.straight and test(chain))
