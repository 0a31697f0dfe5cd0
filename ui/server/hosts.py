"""Which host names the app answers to."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from agent.settings import Settings


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def is_shared(settings: Settings) -> bool:
    """Whether other machines reach it, directly or through a proxy."""
    return not all(map(is_loopback, (settings.host, *_listed(settings))))


class Hosts:
    """Any other name may be a web page's own, pointed at this machine (DNS rebinding)."""

    def __init__(self, settings: Settings) -> None:
        self._on_network = not is_loopback(settings.host)
        self._names = set(_listed(settings))
        if self._on_network:
            own = socket.gethostname().lower()
            self._names |= {settings.host.lower(), own, f"{own}.local"}

    def __contains__(self, host: str) -> bool:
        # A bare address cannot be rebound.
        by_address = self._on_network and _address(host) is not None
        return by_address or is_loopback(host) or host in self._names


def _listed(settings: Settings) -> list[str]:
    """People write them as they stand in the browser's address bar, too."""
    entries = re.findall(r"[^\s,，;；]+", settings.allowed_hosts)
    return [urlsplit(each if "//" in each else f"//{each}").hostname or each for each in entries]


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
