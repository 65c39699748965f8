"""More formats for `classify`: an HTML report, and new ontology terms as OBO, OWL or ROBOT."""

import hashlib
import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, NamedTuple
from urllib.parse import quote
from xml.sax.saxutils import escape

import orjson

from molkind.base.pages import template
from molkind.batch.writing.format import Answer, Format
from molkind.batch.writing.table_writers import delimited_rows, json_line, printable
from molkind.ensemble.depiction import result_html
from molkind.ensemble.result import Result

_OBO = "http://purl.obolibrary.org/obo/"
_SMILES = "https://w3id.org/chemrof/smiles_string"


class Html(Format):
    """Each record's structure, kind, levels and telling classes."""

    def encode(self, answers: Sequence[Answer]) -> bytes:
        sections = (f"<section>{result_html(result)}</section>\n" for _, result in answers)
        return "".join(sections).encode(errors="replace")

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        page = template(__file__, "results.html")
        parts = page.generate(title="Classes of molecules", pieces=map(bytes.decode, pieces))
        out.writelines(part.encode() for part in parts)


class Term(NamedTuple):
    """A molecule as a term. Each parent is an id, a name and a reason.

    One that ChEBI already has keeps its id and name, gets no parents, and has a `note` instead.
    """

    id: str
    name: str
    smiles: str
    parents: list[tuple[str, str, str]]
    note: str = ""

    @staticmethod
    def of(result: Result, smiles: str) -> "Term":
        """A new term's id is a hash of its structure and name, so it is the same in every run."""
        name = printable(result.id or smiles)
        if known := result.known:
            note = f"ChEBI already has this structure, which was given as {name}."
            return Term(known.id, known.name, smiles, [], note)
        digest = hashlib.sha256(f"{smiles} {name}".encode()).hexdigest()[:12]
        parents = [(one.id, one.name, one.reason) for one in result.telling or result.direct]
        return Term(f"MOLKIND:{digest}", name, smiles, parents)


class _Terms(Format):
    """Each distinct term is written once."""

    def encode(self, answers: Sequence[Answer]) -> bytes:
        return json_line([[*Term.of(one, one.smiles)] for _, one in answers if one.smiles])

    def assemble(self, pieces: Iterable[bytes], out: IO[bytes]) -> None:
        written: set[str] = set()
        parent_names: dict[str, str] = {}

        def terms() -> Iterator[Term]:
            for term in (Term(*fields) for piece in pieces for fields in orjson.loads(piece)):
                if term.id not in written:
                    written.add(term.id)
                    parent_names.update({parent: name for parent, name, _ in term.parents})
                    yield term
            # A known molecule may be another's parent, and must not be declared twice.
            for term_id in written & parent_names.keys():
                del parent_names[term_id]

        out.writelines(text.encode() for text in self._texts(terms(), parent_names))

    @abstractmethod
    def _texts(self, terms: Iterable[Term], parent_names: dict[str, str]) -> Iterator[str]:
        """The file. `parent_names` is complete once `terms` is used up."""


class Obo(_Terms):
    """Parents are declared too, so that the file loads without ChEBI."""

    def _texts(self, terms: Iterable[Term], parent_names: dict[str, str]) -> Iterator[str]:
        def plain(text: str) -> str:
            return re.sub(r"([\\{}!])", r"\\\1", text)

        def quoted(text: str) -> str:
            return '"' + re.sub(r'([\\"])', r"\\\1", text) + '"'

        yield "format-version: 1.4\nontology: molkind\n"
        for term in terms:
            yield f"\n[Term]\nid: {term.id}\nname: {plain(term.name)}\n"
            if term.note:
                yield f"comment: {plain(term.note)}\n"
                continue
            for parent, name, reason in term.parents:
                yield f"is_a: {parent} {{comment={quoted(reason)}}} ! {name}\n"
            yield f"property_value: {_SMILES} {quoted(term.smiles)} xsd:string\n"
            for _, name, reason in term.parents:
                yield f"property_value: molkind:reason {quoted(f'{name}: {reason}')} xsd:string\n"
        for parent, name in sorted(parent_names.items()):
            yield f"\n[Term]\nid: {parent}\nname: {plain(name)}\n"


class Owl(_Terms):
    """RDF/XML, with each reason as an annotation of its subclass axiom."""

    def _texts(self, terms: Iterable[Term], parent_names: dict[str, str]) -> Iterator[str]:
        def literal(tag: str, text: str) -> str:
            kind = 'rdf:datatype="http://www.w3.org/2001/XMLSchema#string"'
            return f"<{tag} {kind}>{escape(text)}</{tag}>"

        yield (
            '<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF'
            ' xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"'
            ' xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#"'
            ' xmlns:owl="http://www.w3.org/2002/07/owl#"'
            ' xmlns:chemrof="https://w3id.org/chemrof/">\n'
            f'<owl:Ontology rdf:about="{_OBO}molkind.owl"/>\n'
            f'<owl:AnnotationProperty rdf:about="{_SMILES}"/>\n'
        )
        subclass_of = "http://www.w3.org/2000/01/rdf-schema#subClassOf"
        for term in terms:
            yield f'<owl:Class rdf:about="{_iri(term.id)}">{literal("rdfs:label", term.name)}'
            if term.note:
                yield literal("rdfs:comment", term.note)
            else:
                yield literal("chemrof:smiles_string", term.smiles)
            for parent, _, _ in term.parents:
                yield f'<rdfs:subClassOf rdf:resource="{_iri(parent)}"/>'
            yield "</owl:Class>\n"
            for parent, _, reason in term.parents:
                yield (
                    f'<owl:Axiom><owl:annotatedSource rdf:resource="{_iri(term.id)}"/>'
                    f'<owl:annotatedProperty rdf:resource="{subclass_of}"/>'
                    f'<owl:annotatedTarget rdf:resource="{_iri(parent)}"/>'
                    f"{literal('rdfs:comment', reason)}</owl:Axiom>\n"
                )
        for parent, name in sorted(parent_names.items()):
            label = literal("rdfs:label", name)
            yield f'<owl:Class rdf:about="{_iri(parent)}">{label}</owl:Class>\n'
        yield "</rdf:RDF>\n"


class Robot(_Terms):
    """A tab-separated ROBOT template, with a row for each parent of each term.

    Ids are whole IRIs, since ROBOT refuses a prefix that it was not told of.
    """

    def _texts(self, terms: Iterable[Term], parent_names: dict[str, str]) -> Iterator[str]:
        heading = [
            ["ID", "Label", "SMILES", "Parent", "Reason", "Parent's name", "Note"],
            ["ID", "LABEL", f"A <{_SMILES}>", "SC %", ">A rdfs:comment", "", ""],
        ]
        yield delimited_rows(heading, "\t").decode()
        for term in terms:
            own = (_iri(term.id), term.name, "" if term.note else term.smiles)
            parents = term.parents or [("", "", "")]
            rows = [[*own, parent, reason, name, term.note] for parent, name, reason in parents]
            # ROBOT's reader takes a backslash as an escape.
            yield delimited_rows(rows, "\t").decode().replace("\\", "\\\\")


def _iri(term_id: str) -> str:
    return _OBO + quote(term_id.replace(":", "_", 1))


FORMATS: dict[str, type[Format]] = {"html": Html, "obo": Obo, "owl": Owl, "robot": Robot}
