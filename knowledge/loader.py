"""The pack as typed tables, each read on first use."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from knowledge.cache import cached, code_version, digest
from knowledge.errors import PackError
from knowledge.files import read_catalogue, read_yaml
from knowledge.messages import Catalogue
from knowledge.normalise import fold
from knowledge.schema.entry import Entry, Source
from knowledge.schema.finding import FindingEntry
from knowledge.schema.formula import Formula
from knowledge.schema.herb import Herb
from knowledge.schema.patient import Condition, Drug
from knowledge.schema.point import Point, PointPrescription
from knowledge.schema.syndrome import Disease, Syndrome

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

SHIPPED = Path(__file__).parent / "pack"


class Entries(Mapping[str, E], Generic[E]):
    """One table by name. `find` also takes synonyms, in any script."""

    def __init__(self, table: str, entries: list[E]) -> None:
        self._by_name: dict[str, E] = {}
        for entry in entries:
            if self._by_name.setdefault(entry.name, entry) is not entry:
                raise PackError(table, f"{entry.name} is defined twice")
        self._by_wording = {fold(word): entry for entry in entries for word in entry.synonyms}
        self._by_wording |= {fold(entry.name): entry for entry in entries}

    def find(self, wording: str) -> E | None:
        return self._by_wording.get(fold(wording))

    def __getitem__(self, name: str) -> E:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)


class Pack:
    #: The herbs that a clinic has marked; the shipped pack has none.
    out_of_stock: frozenset[str] = frozenset()

    def __init__(self, cache: Path, root: Path = SHIPPED) -> None:
        self.cache = cache
        self.root = root
        #: This pack without a clinic's edits.
        self.shipped = self
        self._loaded: dict[str, Any] = {}

    @cached_property
    def version(self) -> str:
        """Changes whenever any file of the pack does."""
        return digest(self.root, (file for file in self.root.rglob("*") if file.is_file()))

    @property
    def findings(self) -> Entries[FindingEntry]:
        return self.entries("findings", FindingEntry)

    @property
    def syndromes(self) -> Entries[Syndrome]:
        return self.entries("syndromes", Syndrome)

    @property
    def diseases(self) -> Entries[Disease]:
        return self.entries("diseases", Disease)

    @property
    def formulas(self) -> Entries[Formula]:
        return self.entries("formulas", Formula)

    @property
    def herbs(self) -> Entries[Herb]:
        return self.entries("herbs", Herb)

    @property
    def points(self) -> Entries[Point]:
        return self.entries("points/channels", Point)

    @property
    def point_prescriptions(self) -> Entries[PointPrescription]:
        return self.entries("points/prescriptions", PointPrescription)

    @property
    def conditions(self) -> Entries[Condition]:
        return self.entries("conditions", Condition)

    @property
    def drugs(self) -> Entries[Drug]:
        return self.entries("drugs", Drug)

    @cached_property
    def sources(self) -> Mapping[str, Source]:
        sources = self._once("sources", Source, lambda: self.rows("sources", Source))
        return {source.name: source for source in sources}

    def entries(self, folder: str, shape: type[E]) -> Entries[E]:
        """The named entries of every file in `folder`."""
        return self._once(folder, shape, lambda: Entries(folder, self.rows(folder, shape)))

    def document(self, path: str, shape: type[T]) -> T:
        """One file, such as a set of rules."""
        return self._once(path, shape, lambda: read_yaml(self.root / path, shape))

    def messages(self, subject: str) -> Catalogue:
        path = f"messages/{subject}.yaml"
        return self._once(path, Catalogue, lambda: read_catalogue(self.root / path))

    def compiled(self, build: Callable[["Pack"], T]) -> T:
        """What `build` makes of the pack, made once. It must pickle, and not hold the pack."""
        return self._once(f"{build.__module__}.{build.__qualname__}", build, lambda: build(self))

    def rows(self, folder: str, shape: type[T]) -> list[T]:
        """The lists in every file of `folder` as one, read afresh."""
        files = sorted((self.root / folder).rglob("*.yaml"))
        return [row for file in files for row in read_yaml(file, list[shape])]  # type: ignore[valid-type]

    def _once(self, name: str, owner: Callable[..., object], build: Callable[[], T]) -> T:
        if name not in self._loaded:
            version = f"{self.version}-{code_version(owner.__module__.partition('.')[0])}"
            self._loaded[name] = cached(self.cache, name.replace("/", "."), version, build)
        return cast(T, self._loaded[name])
