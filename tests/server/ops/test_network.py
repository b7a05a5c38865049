import ifaddr
import pytest

from ramz.server.ops import network
from tests.server.ops.machines import machine, unix, windows

HOME = "192.168.70.9"
WIFI = windows("Intel(R) Dual Band Wireless-AC 8265", "Wi-Fi", HOME)
SWITCH = "Hyper-V Virtual Ethernet Adapter"
VIRTUAL = [
    windows("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter", "192.168.11.1"),
    windows("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.1"),
    windows(SWITCH, "vEthernet (WSL)", "192.168.16.1"),
    unix("docker0", "172.17.0.1/16"),
    unix("virbr0", "192.168.122.1"),
]
HOTSPOTS = [
    windows(
        "Microsoft Wi-Fi Direct Virtual Adapter #2", "Local Area Connection* 2", "192.168.137.1"
    ),
    unix("bridge100", "192.168.2.1"),
    unix("ap0", "192.168.43.1"),
]
TUNNELS = [
    windows("TAP-Windows Adapter V9", "Ethernet 3", "192.168.8.6"),
    windows("WireGuard Tunnel", "home", "10.66.0.2"),
    windows("Cisco AnyConnect Secure Mobility Client Virtual Miniport", "Ethernet 4", "10.3.0.2"),
    windows("Meta", "Ethernet 5", "198.18.0.1"),
    unix("utun4", "10.8.0.2"),
    unix("nekoray-tun", "172.19.0.1/28"),
    unix("germany", "192.168.6.2/32"),
    unix("rmnet_data0", "10.71.3.9"),
]


def ip_of(adapter):
    return adapter.ips[-1].ip


@pytest.mark.parametrize("routed", [HOME, None, *map(ip_of, TUNNELS)])
@pytest.mark.parametrize(
    "wifi", [WIFI, unix("en0", HOME), unix("wlp3s0", HOME)], ids=["windows", "macos", "linux"]
)
def test_wifi_wins_with_a_default_route_without_one_and_under_a_vpn(monkeypatch, wifi, routed):
    machine(monkeypatch, *VIRTUAL, *HOTSPOTS, *TUNNELS, wifi, routed=routed)
    assert network.home_address() == HOME
    assert len(network.addresses()) == len(VIRTUAL + HOTSPOTS + TUNNELS) + 1


@pytest.mark.parametrize(
    "routed",
    [
        unix("eth0", "10.0.0.8"),
        unix("br-lan", "10.1.0.2"),
        unix("lan", "192.168.200.4"),
        windows(SWITCH, "vEthernet (External)", "10.0.0.8"),
    ],
    ids=ip_of,
)
def test_of_two_networks_the_default_route_decides(monkeypatch, routed):
    machine(monkeypatch, WIFI, *VIRTUAL, routed, routed=ip_of(routed))
    assert network.home_address() == ip_of(routed)


@pytest.mark.parametrize(
    "vpn", [unix("work", "10.9.0.2"), windows("Acme Virtual Adapter", "Ethernet 2", "10.9.0.2")]
)
def test_a_vpn_that_nothing_gives_away_still_loses_to_wifi(monkeypatch, vpn):
    machine(monkeypatch, vpn, unix("wlan0", "10.20.0.7"), routed="10.9.0.2")
    assert network.home_address() == "10.20.0.7"


@pytest.mark.parametrize("routed", [None, "10.71.3.9"])
@pytest.mark.parametrize("hotspot", HOTSPOTS, ids=ip_of)
def test_a_hotspot_needs_no_default_route(monkeypatch, hotspot, routed):
    machine(monkeypatch, *VIRTUAL, *TUNNELS, hotspot, routed=routed)
    assert network.home_address() == ip_of(hotspot)


def test_an_address_that_friends_are_not_on_is_never_offered_unasked(monkeypatch):
    machine(monkeypatch, *VIRTUAL, *TUNNELS, unix("eth0", "169.254.3.4"), routed="10.8.0.2")
    assert network.home_address() is None


def test_a_container_has_a_home_address_only_on_the_network_of_its_host(monkeypatch):
    machine(monkeypatch, unix("eth0", "172.17.0.2"), routed="172.17.0.2", container=True)
    assert network.home_address() is None
    machine(monkeypatch, unix("eth0", HOME), unix("docker0", "172.17.0.1"), container=True)
    assert network.home_address() == HOME


def test_a_container_is_known_by_its_file_or_its_variable(monkeypatch, tmp_path):
    monkeypatch.setattr(network, "_CONTAINER_FILES", [tmp_path / "sign"])
    monkeypatch.setenv("KUBERNETES_SERVICE_HOST", "127.0.0.1")
    assert network.in_container()
    monkeypatch.delenv("KUBERNETES_SERVICE_HOST")
    assert not network.in_container()
    (tmp_path / "sign").touch()
    assert network.in_container()


def test_a_system_that_hides_its_adapters_does_not_stop_the_server(monkeypatch):
    def refuse():
        raise PermissionError

    machine(monkeypatch)
    monkeypatch.setattr(ifaddr, "get_adapters", refuse)
    assert network.home_address() is None


def test_the_lookup_gives_the_address_that_a_route_starts_from():
    assert network.routed_address("127.0.0.1") == "127.0.0.1"
