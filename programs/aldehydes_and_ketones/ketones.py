"""Ketone groups, by what they are joined to."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.groups.functional import KETONE, ORGANYL, group_verdict


@series(exact=True, scope="contains", rows=[
    row("CHEBI:17087", "ketone", "ketone group", patterns=KETONE, within="carbonyl compound"),
    row("CHEBI:51867", "methyl ketone", "methyl ketone group", patterns="C(=O)([CH3])[#6]", within="ketone"),
    row("CHEBI:18044", "dialkyl ketone", "ketone group", patterns="[CX3;!R](=O)([CX4;!R])[CX4;!R]", where="between two open, saturated carbon chains", within="ketone"),
    row("CHEBI:76224", "aromatic ketone", "ketone group", patterns=("C(=O)(c)[#6]", "c(=O)([cx3])c"), where="on an aromatic ring", within="ketone"),
    row("CHEBI:22187", "acetophenones", "acetyl or hetero-substituted acetyl group", patterns="C(=O)([CX4;!R;!$(C([#6])[#6])])c1ccccc1", where="on a benzene ring", within="aromatic ketone"),
    row("CHEBI:22726", "benzophenones", "ketone group", patterns="[CX3;!R](=O)(c1ccccc1)c1ccccc1", where="between two benzene rings", within="aromatic ketone"),
    row("CHEBI:51721", "alpha,beta-unsaturated ketone", "ketone group", patterns=("[#6X3](=O)([#6])C=,#C", "c(=O)(c):[cx2]:[cx2]"), where="conjugated with a double or triple bond", within="ketone"),
    row("CHEBI:51689", "enone", "ketone group", patterns="[#6X3](=O)([#6])C=C", where="conjugated with a C=C bond", within=("alpha,beta-unsaturated ketone", "olefinic compound")),
    # In rings
    row("CHEBI:3992", "cyclic ketone", "ketone group", patterns="[#6X3;R](=O)(@[#6])@[#6]", where="in a ring", within="ketone"),
    row("CHEBI:36140", "cyclopentanones", "unfused cyclopentanone ring", patterns="[C;x2]1(=O)-[C;x2]-[C;x2]-[C;x2]-[C;x2]-1", within="alicyclic ketone"),
    row("CHEBI:23482", "cyclohexanones", "unfused cyclohexanone ring", patterns="[C;x2]1(=O)-[C;x2]-[C;x2]-[C;x2]-[C;x2]-[C;x2]-1", within="alicyclic ketone"),
    row("CHEBI:48953", "cyclohexenones", "cyclohexenone ring", patterns=("C1(=O)-C=C-C-C-C-1", "C1(=O)-C-C=C-C-C-1"), within="alicyclic ketone"),
    # With a second group close by
    row("CHEBI:51869", "alpha-diketone", "pair", patterns="[#6X3](=O)([#6])[#6X3](=O)[#6]", where="of adjacent ketone groups", scope="is", within="diketone"),
    row("CHEBI:67265", "beta-diketone", "pair", patterns=f"[$({KETONE})](=O)~[#6]~[$({KETONE})]=O", where="of ketone groups with one carbon between them", scope="is", within="diketone"),
    row("CHEBI:140323", "beta-triketone", "carbon atom", patterns=f"[CX4]([$({KETONE})]=O)([$({KETONE})]=O)[$({KETONE})]=O", where="with three ketone groups on it", scope="is", within="triketone"),
    row("CHEBI:51839", "alpha-haloketone", "ketone group", patterns="[#6X3](=O)([#6])C[F,Cl,Br,I]", where="with a halogen on the next carbon", within="haloketone"),
    row("CHEBI:51841", "alpha-chloroketone", "ketone group", patterns="[#6X3](=O)([#6])CCl", where="with chlorine on the next carbon", within=("alpha-haloketone", "organochlorine compound")),
    row("CHEBI:51843", "alpha-bromoketone", "ketone group", patterns="[#6X3](=O)([#6])CBr", where="with bromine on the next carbon", within=("alpha-haloketone", "organobromine compound")),
    row("CHEBI:52396", "alpha-oxyketone", "ketone group", patterns=f"[#6X3](=O)([#6]){ORGANYL}[OX2]", where="with an oxy group on the next carbon", within="oxyketone"),
    row("CHEBI:139588", "alpha-hydroxy ketone", "ketone group", patterns="[#6X3](=O)([#6])[CX4][OH]", where="with a hydroxy group on the next carbon", within=("alpha-oxyketone", "alcohol")),
    row("CHEBI:139590", "primary alpha-hydroxy ketone", "ketone group", patterns="[#6X3](=O)([#6])[CH2][OH]", where="next to CH2OH", within=("alpha-hydroxy ketone", "primary alcohol")),
    row("CHEBI:2468", "secondary alpha-hydroxy ketone", "ketone group", patterns="[#6X3](=O)([#6])[CX4H1]([#6])[OH]", where="next to a secondary alcohol", within=("alpha-hydroxy ketone", "secondary alcohol")),
    row("CHEBI:139592", "tertiary alpha-hydroxy ketone", "ketone group", patterns="[#6X3](=O)([#6])[CX4]([#6])([#6])[OH]", where="next to a tertiary alcohol", within=("alpha-hydroxy ketone", "tertiary alcohol")),
    row("CHEBI:55380", "beta-hydroxy ketone", "ketone group", patterns="[#6X3](=O)([#6])[#6]~[CX4][OH]", where="with an alcohol group on the beta carbon", within=("ketone", "alcohol")),
    row("CHEBI:51848", "alpha-ketoester", "ketone group", patterns=f"[CX3](=O)([#6])C(=O)O{ORGANYL}", where="next to an ester group", within=("ketone", "ester")),
    row("CHEBI:51849", "beta-ketoester", "ketone group", patterns=f"[CX3](=O)([#6])CC(=O)O{ORGANYL}", where="two carbons from an ester group", within=("ketone", "ester")),
    row("CHEBI:51854", "beta-ketonitrile", "ketone group", patterns="[CX3](=O)([#6])CC#N", where="two carbons from a nitrile group", within=("nitrile", "ketone")),
    row("CHEBI:51852", "alpha-ketonitrile", "ketone group", patterns="[CX3](=O)([#6])[CX2]#[NX1]", where="next to a nitrile group", within=("nitrile", "ketone")),
])  # fmt: skip
def classify(
    molecule: Molecule, noun: str, *, patterns: tuple[str, ...], where: str = ""
) -> Verdict:
    return group_verdict(molecule, noun, *patterns, where=where)
