"""Glycerolipids with a named chain at C-1 or C-2. The genus gives the head and the other position."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.lipids.glycerolipids import glycerolipids


def describe(position: int, chain: str) -> str:
    return f"the chain {chain} at C-{position} of glycerol"


@series(exact=True, scope="is", within="glycerolipid", rows=[
    row("CHEBI:84973", "oleoyl-sn-glycero-3-phosphate(2-)", ANY, "18:1(9Z)", within=("lysophosphatidate 18:1", "monoacyl-sn-glycerol 3-phosphate(2-)")),
    row("CHEBI:145397", "1-oleoyl-2-acyl-sn-glycero-3-phosphate(2-)", 1, "18:1(9Z)", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:63582", "1-palmitoylglycerol 3-phosphate(2-)", 1, "n-16:0", within="2-lysophosphatidate(2-)"),
    row("CHEBI:74920", "1-acyl-2-linoleoyl-sn-glycero-3-phosphate(2-)", 2, "18:2(9Z,12Z)", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:74922", "1-acyl-2-arachidonoyl-sn-glycero-3-phosphate(2-)", 2, "20:4(5Z,8Z,11Z,14Z)", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:64865", "1-acyl-2-dodecanoyl-sn-glycero-3-phosphate(2-)", 2, "n-12:0", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:64863", "1-acyl-2-tetradecanoyl-sn-glycero-3-phosphate(2-)", 2, "n-14:0", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:64862", "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphate(2-)", 2, "n-16:0", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:77811", "1-acyl-2-hexadecenoyl-sn-glycero-3-phosphate(2-)", 2, "n-16:1", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:64861", "1-acyl-2-octadecanoyl-sn-glycero-3-phosphate(2-)", 2, "n-18:0", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
    row("CHEBI:64023", "1-palmitoylglycerol 3-phosphate", 1, "n-16:0", within="2-lysophosphatidic acid"),
    row("CHEBI:75109", "1-acyl-2-oleoyl-sn-glycero-3-phosphate", 2, "18:1(9Z)", within="1,2-diacyl-sn-glycerol 3-phosphate"),
    row("CHEBI:75110", "1-acyl-2-linoleoyl-sn-glycero-3-phosphate", 2, "18:2(9Z,12Z)", within="1,2-diacyl-sn-glycerol 3-phosphate"),
    row("CHEBI:75112", "1-acyl-2-arachidonoyl-sn-glycero-3-phosphate", 2, "20:4(5Z,8Z,11Z,14Z)", within="1,2-diacyl-sn-glycerol 3-phosphate"),
    row("CHEBI:64877", "1-acyl-2-dodecanoyl-sn-glycero-3-phosphate", 2, "n-12:0", within=("dodecanoate ester", "1,2-diacyl-sn-glycerol 3-phosphate")),
    row("CHEBI:64873", "1-acyl-2-tetradecanoyl-sn-glycero-3-phosphate", 2, "n-14:0", within=("tetradecanoate ester", "1,2-diacyl-sn-glycerol 3-phosphate")),
    row("CHEBI:64869", "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphate", 2, "n-16:0", within="1,2-diacyl-sn-glycerol 3-phosphate"),
    row("CHEBI:64864", "1-acyl-2-octadecanoyl-sn-glycero-3-phosphate", 2, "n-18:0", within="1,2-diacyl-sn-glycerol 3-phosphate"),
    row("CHEBI:75173", "1-acyl-2-oleoyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", 2, "18:1(9Z)", within="1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)"),
    row("CHEBI:75280", "1-acyl-2-palmitoyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)", 2, "n-16:0", within="1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)(1-)"),
    row("CHEBI:75645", "1-acyl-2-palmitoyl-sn-glycero-3-phospho-(1'-sn-glycerol)", 2, "n-16:0", within="1,2-diacyl-sn-glycero-3-phospho-(1'-sn-glycerol)"),
    row("CHEBI:64875", "1-hexadecanoyl-2-acyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", 1, "n-16:0", within="1-phosphatidyl-1D-myo-inositol(1-)"),
    row("CHEBI:65055", "1-octadecanoyl-2-acyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", 1, "n-18:0", within="1-phosphatidyl-1D-myo-inositol(1-)"),
    row("CHEBI:75116", "1-acyl-2-oleoyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", 2, "18:1(9Z)", within="1-phosphatidyl-1D-myo-inositol(1-)"),
    row("CHEBI:75243", "1-acyl-2-arachidonoyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", 2, "20:4(5Z,8Z,11Z,14Z)", within="1-phosphatidyl-1D-myo-inositol(1-)"),
    row("CHEBI:64874", "1-acyl-2-hexadecanoyl-sn-glycero-3-phospho-1D-myo-inositol(1-)", 2, "n-16:0", within="1-phosphatidyl-1D-myo-inositol(1-)"),
    row("CHEBI:64890", "1-hexadecanoyl-2-acyl-sn-glycero-3-phospho-1D-myo-inositol", 1, "n-16:0", within="1-phosphatidyl-1D-myo-inositol"),
    row("CHEBI:65090", "1-octadecanoyl-2-acyl-sn-glycero-3-phospho-1D-myo-inositol", 1, "n-18:0", within="1-phosphatidyl-1D-myo-inositol"),
    row("CHEBI:74577", "1-acyl-2-arachidonoyl-sn-glycero-3-phospho-D-myo-inositol", 2, "20:4(5Z,8Z,11Z,14Z)", within="1-phosphatidyl-1D-myo-inositol"),
    row("CHEBI:64889", "1-acyl-2-hexadecanoyl-sn-glycero-3-phospho-1D-myo-inositol", 2, "n-16:0", within="1-phosphatidyl-1D-myo-inositol"),
    row("CHEBI:78422", "1-oleoyl-2-acyl-sn-glycero-3-phosphoserine(1-)", 1, "18:1(9Z)", within="3-sn-phosphatidyl-L-serine(1-)"),
    row("CHEBI:75241", "1-acyl-2-palmitoleoyl-sn-glycero-3-phosphoserine(1-)", 2, "16:1(9Z)", within="3-sn-phosphatidyl-L-serine(1-)"),
    row("CHEBI:75242", "1-acyl-2-oleoyl-sn-glycero-3-phosphoserine(1-)", 2, "18:1(9Z)", within="3-sn-phosphatidyl-L-serine(1-)"),
    row("CHEBI:75066", "1-acyl-2-linoleoyl-sn-glycero-3-phosphoserine(1-)", 2, "18:2(9Z,12Z)", within="3-sn-phosphatidyl-L-serine(1-)"),
    row("CHEBI:75065", "1-acyl-2-arachidonoyl-sn-glycero-3-phosphoserine(1-)", 2, "20:4(5Z,8Z,11Z,14Z)", within="3-sn-phosphatidyl-L-serine(1-)"),
    row("CHEBI:77864", "1-acyl-2-hexadecenoyl-sn-glycero-3-phospho-L-serine(1-)", 2, "n-16:1", within="3-sn-phosphatidyl-L-serine(1-)"),
    row("CHEBI:140432", "[(9Z)-hexadecenoyl]-sn-glycero-3-phosphocholine", ANY, "16:1(9Z)", within=("lysophosphatidylcholine 16:1", "acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:76083", "oleoyl-sn-glycero-3-phosphocholine", ANY, "18:1(9Z)", within=("lysophosphatidylcholine 18:1", "acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:78421", "1-oleoyl-2-acyl-sn-glycero-3-phosphocholine", 1, "18:1(9Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:131739", "lysophosphatidylcholine (18:1/0:0)", 1, "18:1", within="1-O-acyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:140444", "linoleoyl-sn-glycero-3-phosphocholine", ANY, "18:2(9Z,12Z)", within=("lysophosphatidylcholine 18:2", "acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:167148", "1-linoleoyl-2-acyl-sn-glycero-3-phosphocholine", 1, "18:2(9Z,12Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:140445", "alpha-linolenoyl-sn-glycero-3-phosphocholine", ANY, "18:3(9Z,12Z,15Z)", within=("lysophosphatidylcholine 18:3", "acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:167147", "1-alpha-linolenoyl-2-acyl-sn-glycero-3-phosphocholine", 1, "18:3(9Z,12Z,15Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:137403", "1-hexanoyl-2-acyl-sn-glycero-3-phosphocholine", 1, "n-6:0", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:77369", "1-palmitoyl-2-acyl-sn-glycero-3-phosphocholine", 1, "n-16:0", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:131982", "1-icosenoyl-sn-glycero-3-phosphocholine", 1, "n-20:1", within=("lysophosphatidylcholine 20:1", "1-O-acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:91311", "1-icosapentaenoyl-sn-glycero-3-phosphocholine", 1, "n-20:5", within=("lysophosphatidylcholine 20:5", "1-O-acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:131986", "1-docosahexaenoyl-sn-glycero-3-phosphocholine", 1, "n-22:6", within=("lysophosphatidylcholine 22:6", "1-O-acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:77294", "1-(Z)-alk-1-enyl-2-oleoyl-sn-glycero-3-phosphocholine", 2, "18:1(9Z)", within=("1-(alk-1-enyl)-2-oleoyl-sn-glycero-3-phosphocholine", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:77304", "1-(Z)-alk-1-enyl-2-palmitoyl-sn-glycero-3-phosphocholine", 2, "n-16:0", within=("1-O-(alk-1-enyl)-2-palmitoyl-sn-glycero-3-phosphocholine", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:131987", "2-docosahexaenoyl-sn-glycero-3-phosphocholine", 2, "n-22:6", within=("lysophosphatidylcholine 22:6", "2-acyl-sn-glycero-3-phosphocholine")),
    row("CHEBI:75240", "1-acyl-2-palmitoleoyl-sn-glycero-3-phosphocholine", 2, "16:1(9Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:58293", "1-acyl-2-oleoyl-sn-glycero-3-phosphocholine betaine", 2, "18:1(9Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:60000", "1-acyl-2-linoleoyl-sn-glycero-3-phosphocholine betaine", 2, "18:2(9Z,12Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:167146", "1-acyl-2-alpha-linolenoyl-sn-glycero-3-phosphocholine", 2, "18:3(9Z,12Z,15Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:75063", "1-acyl-2-arachidonoyl-sn-glycero-3-phosphocholine", 2, "20:4(5Z,8Z,11Z,14Z)", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:75279", "1-acyl-2-hexadecanoyl-sn-glycero-3-phosphocholine", 2, "n-16:0", within="1,2-diacyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:75148", "1-(alk-1-enyl)-2-oleoyl-sn-glycero-3-phosphocholine", 2, "18:1(9Z)", within="1-O-(alk-1-enyl)-2-O-acyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:75289", "1-O-(alk-1-enyl)-2-palmitoyl-sn-glycero-3-phosphocholine", 2, "n-16:0", within="1-O-(alk-1-enyl)-2-O-acyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:36707", "2-acetyl-1-alkyl-sn-glycero-3-phosphocholine", 2, "2:0", within="2-acyl-1-alkyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:28894", "1-O-alkyl-2-O-arachidonoyl-sn-glycero-3-phosphocholine", 2, "20:4(5Z,8Z,11Z,14Z)", within="2-acyl-1-alkyl-sn-glycero-3-phosphocholine"),
    row("CHEBI:145181", "1-O-(1Z-hexadecenyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", 1, "O-16:1(1Z)", within="1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:145182", "1-O-(1Z-octadecenyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", 1, "O-18:1(1Z)", within="1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:145186", "1-O-hexadecyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", 1, "O-n-16:0", within="1-alkyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:145187", "1-O-octadecyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", 1, "O-n-18:0", within="1-alkyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:77370", "1-palmitoyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", 1, "n-16:0", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:189703", "1-stearoyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion", 1, "n-18:0", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:77291", "1-(Z)-alk-1-enyl-2-oleoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "18:1(9Z)", within=("1-(alk-1-enyl)-2-oleoyl-sn-glycero-3-phosphoethanolamine zwitterion", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion")),
    row("CHEBI:77295", "1-(Z)-alk-1-enyl-2-arachidonoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "20:4(5Z,8Z,11Z,14Z)", within=("1-(alk-1-enyl)-2-arachidonoyl-sn-glycero-3-phosphoethanolamine zwitterion", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion")),
    row("CHEBI:77303", "1-(Z)-alk-1-enyl-2-palmitoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "n-16:0", within=("1-O-(alk-1-enyl)-2-palmitoyl-sn-glycero-3-phosphoethanolamine zwitterion", "1-(Z)-alk-1-enyl-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion")),
    row("CHEBI:75239", "1-acyl-2-palmitoleoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "16:1(9Z)", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75238", "1-acyl-2-oleoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "18:1(9Z)", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75069", "1-acyl-2-linoleoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "18:2(9Z,12Z)", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75067", "1-acyl-2-arachidonoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "20:4(5Z,8Z,11Z,14Z)", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75265", "1-acyl-2-palmitoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "n-16:0", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75264", "1-acyl-2-stearoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "n-18:0", within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75147", "1-(alk-1-enyl)-2-oleoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "18:1(9Z)", within="1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75155", "1-(alk-1-enyl)-2-arachidonoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "20:4(5Z,8Z,11Z,14Z)", within="1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:75257", "1-O-(alk-1-enyl)-2-palmitoyl-sn-glycero-3-phosphoethanolamine zwitterion", 2, "n-16:0", within="1-(alk-1-enyl)-2-acyl-sn-glycero-3-phosphoethanolamine zwitterion"),
    row("CHEBI:145392", "1-oleoyl-2-acyl-sn-glycero-3-phosphoglycerol(1-)", 1, "18:1(9Z)", within="1,2-diacyl-sn-glycero-3-phosphoglycerol(1-)"),
    row("CHEBI:74917", "1-acyl-2-oleoyl-sn-glycero-3-phosphate(2-)", 2, "18:1(9Z)", within="1,2-diacyl-sn-glycerol 3-phosphate(2-)"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for unit in glycerolipids(molecule):
        for position, group in enumerate(unit.head_last[:2], 1):
            for shorthand in group.shorthands:
                yield Fact(describe, (position, shorthand), unit.atoms)
    yield no("has no unsubstituted open chain at C-1 or C-2 of glycerol")
