"""Which address other people can reach this server at."""

from __future__ import annotations

import os
import re
import socket
from dataclasses import dataclass
from enum import Enum, auto
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address
from pathlib import Path

import ifaddr


class Kind(Enum):
    LOCAL_NETWORK = auto()
    # A network that this machine makes for others.
    HOTSPOT = auto()
    UNKNOWN = auto()
    # Leads to this machine's containers or virtual machines.
    VIRTUAL = auto()
    # A VPN or a mobile line, which the people in the room are not on.
    TUNNEL = auto()


# The first match decides. `^` stands before a Unix name; the other words are Windows' own.
_NAMES = {
    Kind.TUNNEL: r"^(u?tun|tap|wg|zt|ppp|ipsec|ww|rmnet|ccmni)|vpn|tunnel|\b(win)?tun\b|\btap\b"
    r"|wireguard|tailscale|zerotier|hamachi|warp|nordlynx|anyconnect|pangp|fortinet|\bppp\b"
    r"|cellular|mobile broadband",
    Kind.HOTSPOT: r"^(bridge1\d\d|ap\d|swlan)|wi-fi direct|hosted network",
    Kind.VIRTUAL: r"^(docker|br-|veth|virbr|vmnet|vnic|vbox|lx[cd]br|incusbr|podman|cni|flannel)"
    r"|virtual|vethernet|loopback",
    Kind.LOCAL_NETWORK: r"^(en|eth|wl|usb|bond|br\d)|wi-?fi|wlan|wireless|ethernet",
}
_HOME = IPv4Network("192.168.0.0/16")
# Set aside for benchmarks, and taken by proxy apps for their tunnels.
_PROXY_APPS = IPv4Network("198.18.0.0/15")
# Set aside for documentation, so that only a default route leads there.
_ELSEWHERE = "203.0.113.1"
_CONTAINER_FILES = (Path("/.dockerenv"), Path("/run/.containerenv"))


@dataclass(frozen=True)
class Address:
    ip: str
    # As the system's settings name it.
    adapter: str
    kind: Kind


def addresses() -> list[Address]:
    """This machine's IPv4 addresses, the likeliest for friends first. No packet is sent."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        adapters = []
    routed, found = routed_address(), {}
    for adapter in adapters:
        for entry in adapter.ips:
            ip = IPv4Address(entry.ip) if isinstance(entry.ip, str) else None
            if ip and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                # On Windows, `name` is a GUID, and the two nice names are device and connection.
                names = f"{adapter.nice_name} {entry.nice_name}"
                kind = _kind(names, ip, entry.network_prefix, str(ip) == routed)
                found[ip] = Address(str(ip), entry.nice_name, kind)

    def rank(ip: IPv4Address) -> tuple[int, bool, bool, bool, IPv4Address]:
        return found[ip].kind.value, str(ip) != routed, not ip.is_private, ip not in _HOME, ip

    return [found[ip] for ip in sorted(found, key=rank)]


def _kind(names: str, ip: IPv4Address, prefix: int, routed: bool) -> Kind:
    matches = (kind for kind, words in _NAMES.items() if re.search(words, names, re.IGNORECASE))
    kind = next(matches, Kind.UNKNOWN)
    # A tunnel may have any name, but its network seldom has room for neighbours.
    if ip in _PROXY_APPS or (prefix >= 30 and not ip.is_global):
        return Kind.TUNNEL
    if routed and kind in (Kind.VIRTUAL, Kind.UNKNOWN):
        # A switch that holds the default route has taken over the real adapter.
        at_home = ip in _HOME or re.search("vEthernet|^br-", names)
        return Kind.LOCAL_NETWORK if at_home else Kind.UNKNOWN
    return kind


def routed_address(destination: str = _ELSEWHERE) -> str | None:
    """The address that this machine would send from. Connecting by UDP only looks up the route."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as lookup:
            lookup.connect((destination, 9))
            return str(lookup.getsockname()[0])
    except OSError:
        return None


def home_address(found: list[Address] | None = None) -> str | None:
    """Of `addresses()`, the one to offer unasked, if friends could be on any of those networks."""
    found = addresses() if found is None else found
    if is_container_network(found):
        return None
    return next((it.ip for it in found if it.kind not in (Kind.VIRTUAL, Kind.TUNNEL)), None)


def in_container() -> bool:
    return "KUBERNETES_SERVICE_HOST" in os.environ or any(map(os.path.exists, _CONTAINER_FILES))


def is_container_network(found: list[Address]) -> bool:
    """Whether these are a container's own. One that shares the host's network sees its adapters."""
    return in_container() and all(re.fullmatch(r"(eth|tap)\d+", it.adapter) for it in found)


def is_own_machine(host: str) -> bool:
    """Whether a link to this host would lead a friend to their own device."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return address.is_loopback or address.is_unspecified
