"""The URLs of model servers, and whether one is on this machine or its private network."""

import re
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

# Not `is_private`, which takes in 198.18.0.0/15: proxy programs give that to every public name.
_INSIDE = tuple(
    map(
        ip_network,
        (
            *("0.0.0.0/32", "127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"),
            *("100.64.0.0/10", "::/127", "fd00::/8", "fe80::/10"),
        ),
    )
)


def base_urls(text: str) -> list[str]:
    """The URLs as people paste them: with or without `/v1`, or with the whole route."""
    return list(dict.fromkeys(_base(url) for url in re.split(r"[\s,;，；]+", text) if url))


def _base(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("a URL looks like http://127.0.0.1:8000/v1")
    if "@" in parts.netloc or "\\" in url or parts.query or not url.isascii():
        raise ValueError("a URL holds only a host, a port and a path; the key has its own setting")
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{parts.scheme}://{parts.netloc.lower()}{path or '/v1'}"


def is_inside(address: str) -> bool:
    """Raises ValueError if it is a name, and no address."""
    parsed = ip_address(address.partition("%")[0])
    if isinstance(parsed, IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    return any(parsed in network for network in _INSIDE)
