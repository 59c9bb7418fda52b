"""How screens get in: this computer's addresses, and the token in its link."""

import secrets
from ipaddress import IPv4Address

import ifaddr

from cardref.service.store import Store

EVERY_ADDRESS, THIS_COMPUTER = "0.0.0.0", "127.0.0.1"
CAUSES = (
    "The tablet is on another Wi-Fi, or on a guest network, which keeps devices apart.",
    "This computer's firewall blocks cardref. Allow it on private networks.",
    "A VPN is on, here or on the tablet.",
)
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "virtual", "hyper-v")


def own_addresses() -> list[str]:
    """The likeliest to be on the home network first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)] or [THIS_COMPUTER]


class Door:
    def __init__(self, store: Store, host: str, port: int) -> None:
        self.addresses = own_addresses() if host == EVERY_ADDRESS else [host]
        self.local = THIS_COMPUTER if host == EVERY_ADDRESS else host
        self.port, self._store = port, store
        self.secure_port: int | None = None
        self.joined = False  # a screen on another device has come in
        self.token: str = store.settings.recalled("token") or ""
        if not self.token:
            self.renew()

    def renew(self) -> None:
        """Shut out every screen that has the old link."""
        self.token = secrets.token_urlsafe(16)
        self._store.settings.remember("token", self.token)

    def admits(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.token.encode())

    def link(self, page: str = "", address: str | None = None, secure: bool = False) -> str:
        scheme, port = ("https", self.secure_port) if secure else ("http", self.port)
        return f"{scheme}://{address or self.addresses[0]}:{port}/{page}?token={self.token}"
