"""What a class's definition says, apart from how a release of the ontology marks it up."""

import html
import re
import unicodedata

from molkind.ontology.ontology import Ontology
from molkind.programs.program import source_hash
from molkind.programs.registry import Record

_TAG = re.compile(r"</?[a-zA-Z]+( [^<>]*)?/?>")
_SPELT = str.maketrans({"\N{RIGHTWARDS ARROW}": "->", "\N{PRIME}": "'", "\N{DOUBLE PRIME}": "''"})


def plain(definition: str | None) -> str | None:
    """Without the HTML that ChEBI's definitions carry."""
    return definition and html.unescape(_TAG.sub("", definition))


def wording(definition: str | None) -> str:
    """The words, numbers, primes and plus signs, however they are marked up, spelt or spaced."""
    text = unicodedata.normalize("NFKC", (plain(definition) or "").translate(_SPELT)).casefold()
    spelt = re.sub("[\u03b1-\u03c9]", lambda greek: unicodedata.name(greek[0]).split()[-1], text)
    return re.sub(r"[^\w'+]", "", spelt.casefold())


def class_hash(ontology: Ontology, class_id: str) -> str:
    """Changes when a release changes the wording of the class's definition."""
    return source_hash(wording(ontology.definitions.get(class_id)))[:8]


def is_redefined(ontology: Ontology, record: Record) -> bool:
    """Whether the class's definition is not the one that the program was written to."""
    term = record.declaration.class_id
    # Records of the first format hashed the name, the marked-up text and the parents together.
    facts = [ontology.names[term], ontology.definitions.get(term, "")]
    first = source_hash("\n".join([*facts, *ontology.parents(term, waived=True)]))
    return record.provenance.class_hash not in (class_hash(ontology, term), first)
