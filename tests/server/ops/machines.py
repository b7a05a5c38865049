"""Stand-ins for a machine's adapters and routes. Names follow each system's pattern."""

import ifaddr

from ramz.server.ops import network


def unix(name, address):
    ip, _, prefix = address.partition("/")
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, int(prefix or 24), name)])


def windows(device, connection, ip):
    ips = [ifaddr.IP(("fe80::1", 0, 7), 64, connection), ifaddr.IP(ip, 24, connection)]
    return ifaddr.Adapter("{846EE342-7039-11DE-9D20-806E6F6E6963}", device, ips)


def machine(monkeypatch, *adapters, routed=None, container=False):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [unix("lo", "127.0.0.1/8"), *adapters])
    monkeypatch.setattr(network, "routed_address", lambda: routed)
    monkeypatch.setattr(network, "in_container", lambda: container)
