"""Which address other people can reach this server at."""

from __future__ import annotations

from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "zt")


def home_address() -> str | None:
    """This machine's likeliest address on a home network. No packet is sent to find it."""
    found = [
        (adapter.name.startswith(_VIRTUAL), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return ranked[0][-1] if ranked else None


def is_own_machine(host: str) -> bool:
    """Whether a link to this host would lead a friend to their own device."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
