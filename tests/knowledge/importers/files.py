"""Imports text as a file, into the test's own data folder."""

from knowledge.importers.importer import Importer, Options
from knowledge.library.library import Library
from safety.privacy.deidentify import Deidentifier


def importer(pack, home):
    return Importer(pack, home, Deidentifier(pack))


def put(pack, home, name, content, **options):
    path = home.parent / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return importer(pack, home).run([path], Options(**options))[0]


def stored(pack, home):
    return [each.item for each in Library(pack, home).shelf.everything()]
