"""One app to a data folder. A second start finds the first."""

import contextlib
import time
from pathlib import Path

from agent.store.folder import RUN, Lock

#: The first start publishes its address moments after it takes the lock.
_PATIENCE_SECONDS = 5


class Instance:
    def __init__(self, home: Path) -> None:
        self._lock = Lock(home / RUN / "serve.lock")
        self._file = home / RUN / "address"

    def claim(self) -> bool:
        """Whether this process is now the folder's app. It stays so for as long as it lives."""
        # `doctor` may hold the lock for an instant.
        claimed = self._lock.take(seconds=0.3)
        if claimed:
            self._file.unlink(missing_ok=True)
        return claimed

    def publish(self, address: str) -> None:
        # On a full disk, the records can still be read.
        with contextlib.suppress(OSError):
            self._file.write_text(address, encoding="utf-8")

    def close(self) -> None:
        self._lock.close()

    def is_running(self) -> bool:
        free = self._lock.share()
        self._lock.close()
        return not free

    def address(self) -> str | None:
        """Where the running app is."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with contextlib.suppress(FileNotFoundError):
                if address := self._file.read_text(encoding="utf-8"):
                    return address
            time.sleep(0.1)
        return None
