"""`--lan`: the link that lets other phones at the table join."""

import ipaddress
import secrets
from collections.abc import Iterable
from contextlib import suppress

import ifaddr

from pegboard.store.base import Change, ConflictError, Store

_KEY = "lan-secret"
# Docker, virtual machines and VPNs have addresses too, but no phone is on them.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vm", "virtual", "tun", "wg", "tailscale")


async def secret_in(store: Store) -> str:
    """Made once and kept with the games, so that a scanned link outlives a restart."""
    [row] = await store.read([_KEY])
    if row:
        return row.text
    with suppress(ConflictError):  # Another server made it first.
        await store.write([Change(_KEY, secrets.token_urlsafe(16), base=0)])
    return await secret_in(store)


def reached_at(bound: str) -> list[str]:
    """The address for this computer's own browser, and then those to offer to phones."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return [bound, bound]
    # Read from the adapters, without touching the network.
    adapters = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return ["127.0.0.1", *_likeliest_first(adapters)]


def _likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    ranked = []
    for name, text in adapters:
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            virtual = any(word in name.lower() for word in _VIRTUAL)
            ranked.append((virtual, not address.is_private, not text.startswith("192.168."), text))
    return [text for *_, text in sorted(ranked)]
