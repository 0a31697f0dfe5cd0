"""What someone who waits for a model sees, and how they stop it."""

import threading
from dataclasses import dataclass, field


@dataclass
class Watch:
    stop: threading.Event = field(default_factory=threading.Event)
    #: The purpose of the call in hand, and the latest text that was fit to be shown.
    purpose: str = ""
    text: str = ""
