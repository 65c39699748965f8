"""What `migration` writes into a version-1 program in place of a name that the toolkit has lost.

This file is read as text. Like a program, it may use only the toolkit's public names.
"""

from collections.abc import Callable, Collection, Iterable

from molkind.chem import Molecule, Verdict, no, yes
from molkind.chem.lipids.chains import Chain, chain_from
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.glycerolipids import glycerol_with, glycerolipids
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.prostanoids import is_natural, prostanoids
from molkind.chem.nucleotides.nucleosides import (
    Nucleoside,
    nucleoside_bridges,
    nucleosides,
    nucleotides,
)
from molkind.chem.peptides.amino_acids import derivative_verdict
from molkind.chem.peptides.residues import peptides
from molkind.chem.picking import pick
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.cores import Core
from molkind.chem.rings.traits import rings_fused_to
from molkind.chem.sugars.analogues import unit_counts
from molkind.chem.sugars.carbohydrates import glycoside_residues, modified_glycans
from molkind.chem.sugars.fischer import fischer
from molkind.chem.sugars.residues import Sugar, sugars
from molkind.chem.terpenoids.natural_products import glycans_on
from molkind.chem.terpenoids.steroid_positions import steroid_bearing
from molkind.chem.terpenoids.steroids import Face, steroids


def some_chain(chains: Iterable[Chain], test: Callable[[Chain], bool], wanted: str) -> Verdict:
    return pick(chains, wanted.removeprefix("a ").removeprefix("an "), test)


def glycoside_verdict(
    molecule: Molecule, name: str, series: str | None = None, anomer: str | None = None
) -> Verdict:
    return pick(
        (sugar for sugar in glycoside_residues(molecule) if sugar.link == "O"),
        f"glycosidically bound {'-'.join(filter(None, (anomer, series, name)))}",
        lambda one: (
            one.name == name and series in (None, one.series) and anomer in (None, one.anomer)
        ),
    )


def saccharide_derivative_verdict(molecule: Molecule, size: int, *, amino: bool = False) -> Verdict:
    return pick(
        (glycan for glycan in modified_glycans(molecule) if size in unit_counts(glycan)),
        f"modified glycan of {size} units" + " with an amino sugar" * amino,
        lambda glycan: not amino or any(sugar.amino for sugar in glycan.residues),
    )


def monophosphates(molecule: Molecule) -> tuple[Nucleoside, ...]:
    units = nucleotides(molecule) if len(nucleosides(molecule)) == 1 else ()
    return tuple(
        unit
        for unit in units
        if len(unit.phosphates) == 1 and 1 in map(unit.phosphorus_at, (2, 3, 5))
    )


def bisphosphates(molecule: Molecule) -> list[Nucleoside]:
    bridges = [(unit, n) for unit, n, _, _ in nucleoside_bridges(molecule) if n != 5]
    backbone = [set(unit.phosphates[n].phosphorus) for unit, n in bridges]
    found = []
    for unit in () if molecule.charge else nucleotides(molecule):
        chains = {frozenset(chain.phosphorus) for chain in unit.phosphates.values()}
        found += [unit] * (sum(set(chain) not in backbone for chain in chains) == 2)
    return found


def glycosyl_alditols(molecule: Molecule, donor: str | None = None) -> list[Sugar]:
    donors = [one for one in sugars(molecule) if one.link and donor in (None, one.name)]
    alditols = [one for one in sugars(molecule) if one.kind == "alditol"]
    return [one for one in alditols if any(d.anomeric_group in one.atoms for d in donors)]


def lone_derivative_verdict(molecule: Molecule, name: str) -> Verdict:
    found = derivative_verdict(molecule, name)
    if found and any(peptide.atoms.intersection(found.atoms) for peptide in peptides(molecule)):
        return no(f"has {name} only in a peptide", found.atoms)
    return found


def is_mycolic(chain: Chain) -> bool:
    def length(start: int, link: int) -> int:
        return chain_from(chain.molecule, start, link).length

    heads = chain.molecule.matches("[CX3][CH1](C)[CH1][OH]", unique=False)
    ours = [head for head in heads if head[0] == chain.start]
    return any(length(head[3], head[1]) > 10 and length(head[2], head[1]) > 5 for head in ours)


def phosphoinositide_with(
    molecule: Molecule, chains: str, phosphates: int | None = None, *, charge: int
) -> Verdict:
    found = len(molecule.anchors("P(=O)([OD1])([OD1])OC1C(O)C(O)C(O)C(O)C1O"))
    sizes = [len(head.atoms) for unit in glycerolipids(molecule) for head in unit.heads]
    if found and (phosphates is None or (found == phosphates and 16 + 4 * found in sizes)):
        return glycerol_with(molecule, chains, chains, based_on("phosphoinositol"), charge=charge)
    return no("has other groups on its inositol than the class has")


def prostaglandin_with(molecule: Molecule, ring: str, *, natural: bool = False) -> Verdict:
    for unit in () if molecule.charge else prostanoids(molecule):
        if unit.ring == ring and (is_natural(unit) or not natural):
            return yes(f"has the ring of prostaglandin {ring}", unit.chain.skeleton)
    return no(f"is not an uncharged prostanoid with the ring of prostaglandin {ring}")


def steroidal_coa_acyls(molecule: Molecule) -> list[Chain]:
    nuclei = {atom for steroid in steroids(molecule) for atom in steroid.locants.values()}
    nuclei |= molecule.find("c1ccccc1CCC1C[C,N,O][C,N,O]C2(C)C[C,N,O][C,N,O]C12")
    return [chain for chain in coa_acyls(molecule) if chain.skeleton & nuclei]


def steroid_groups(
    molecule: Molecule, smarts: str, *at: int | str, face: Face | None = None
) -> frozenset[int]:
    groups = [group for one in steroids(molecule) for group in one.groups(smarts, *at, face=face)]
    return frozenset(atom for group in groups for atom in (group.carrier, group.atom))


def fischer_side(molecule: Molecule, above: int, centre: int, below: int) -> str | None:
    others = set(molecule.neighbours[centre]) - {above, below}
    groups = [atom for atom in others if molecule.symbols[atom] != "H"]
    if len(groups) != 1:
        return None
    return {"R": "D", "L": "L"}.get(fischer(molecule, centre, above, groups[0], below))


def holds_sugar(molecule: Molecule, atoms: Iterable[int], name: str, form: str = "") -> bool:
    roots = [glycan.root for glycan in glycans_on(molecule, atoms) if glycan.root]
    return any(root.name == name and form in ("", f"{root.anomer}-{root.series}") for root in roots)


def hydroxyquinone_verdict(molecule: Molecule, skeleton: Collection[int], name: str) -> Verdict:
    oxygens = [pair[0] for pair in molecule.matches("[OX2H1][#6X3]") if pair[1] in skeleton]
    if not oxygens:
        return no(f"has no hydroxy group on its {name} skeleton")
    return yes(f"has a hydroxy group on a {name} skeleton", [*skeleton, *oxygens])


def steroid_bearing_all(molecule: Molecule, *groups: tuple[str, str, int, Face]) -> Verdict:
    found = [
        steroid_bearing(molecule, f"{name} group", smarts, locant, face=face)
        for name, smarts, locant, face in groups
    ]
    atoms = [atom for one in found for atom in one.atoms]
    return next((one for one in found if not one), yes(found[-1].reason, atoms))


def is_peri_fused_quinolone(core: Core) -> bool:
    rings = rings_fused_to(core.molecule, frozenset(core.atoms))
    peri = len(rings) == 1 and {core.at(1), core.at(8)} <= rings[0].atoms
    return peri and bool(benzene_rings(core) and core.bears("[OX1]", 2, 4))
