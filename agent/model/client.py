"""The configured model: its endpoints and what is known of them. One serves the whole process."""

from functools import cached_property

from agent.model.endpoints import Endpoint, Pool
from agent.model.health import Health
from agent.model.memory import Memory
from agent.model.prose import ProseReader
from agent.model.records import Mode
from agent.model.vetting import Vetter
from agent.model.vocabulary import Vocabulary
from agent.settings import Settings
from knowledge.loader import Pack
from safety.privacy.deidentify import Deidentifier

_USUAL_WINDOW = 16_384


class Client:
    def __init__(self, settings: Settings, pack: Pack) -> None:
        """Contacts nothing."""
        self.settings = settings
        self.pack = pack
        self.say = pack.messages("model")
        self.prose = ProseReader(pack)
        self.vet = Vetter(pack)
        self.health = Health(self.say)
        self.memory = Memory(settings.home, settings.model or settings.model_url)
        #: When none is set, the first that the server lists.
        self.name = settings.model
        key = settings.model_key.get_secret_value()
        self.pool = Pool(
            [Endpoint(url, key, settings.model_provider) for url in settings.model_urls]
        )
        #: In tokens.
        self.window = _USUAL_WINDOW
        self.recall()

    def recall(self) -> None:
        """Take up what earlier runs found out."""
        known = [self.memory.known(endpoint.url) for endpoint in self.pool.endpoints]
        for endpoint, facts in zip(self.pool.endpoints, known, strict=True):
            endpoint.form = facts.form or endpoint.form
        windows = (facts.window for facts in known if facts.window)
        self.window = self.settings.model_context or min(windows, default=_USUAL_WINDOW)

    @property
    def mode(self) -> Mode:
        """The setting, or else what calibration chose. An unknown model gets the full protocol."""
        calibration = self.memory.calibration
        return self.settings.model_mode or (calibration.mode if calibration else "full")

    def load(self) -> None:
        """The HTTP client and the vocabulary, which take seconds the first time."""
        self.pack.compiled(Vocabulary)
        for endpoint in self.pool.endpoints:
            endpoint.connection(outside=False)

    @cached_property
    def deidentifier(self) -> Deidentifier:
        return Deidentifier(self.pack)
