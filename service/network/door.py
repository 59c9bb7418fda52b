"""How screens get in: this computer's addresses and ports, and the links to them."""

from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlencode

import ifaddr

from cardref.engine.words import words
from cardref.service.network.link_token import Token

EVERY_ADDRESS, THIS_COMPUTER = "0.0.0.0", "127.0.0.1"
JOINING_PAGE = "join.html"
CAUSES = (words("link.other-wifi"), words("link.firewall"), words("link.vpn"))
_HOME_NETWORKS = IPv4Network("192.168.0.0/16")
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "virtual", "hyper-v")


def own_addresses() -> list[str]:
    """The likeliest to be on the home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                found.append((is_virtual, address not in _HOME_NETWORKS, str(address)))
    return [address for *_, address in sorted(found)] or [THIS_COMPUTER]


class Door:
    def __init__(self, token: Token, host: str, port: int, plain_http: bool = False) -> None:
        """`plain_http` lets other devices do without HTTPS."""
        self.addresses = own_addresses() if host == EVERY_ADDRESS else [host]
        self.local = THIS_COMPUTER if host == EVERY_ADDRESS else host
        self.token, self.port, self.plain_http = token, port, plain_http
        self.secure_port: int | None = None
        self.joined = False  # a screen on another device has come in

    def admits(self, token: str) -> bool:
        return self.token.admits(token)

    def local_link(self, page: str = "") -> str:
        return self._plain_link(self.local, page)

    def links(self, page: str = "") -> list[str]:
        """For other devices, the likeliest to work first. There are none if no other device could get in."""
        addresses = [address for address in self.addresses if not IPv4Address(address).is_loopback]
        if self.secure_port:
            return [f"http://{address}:{self.port}{self.way_in(page, self.token.text)}" for address in addresses]
        return [self._plain_link(address, page) for address in addresses if self.plain_http]

    def way_in(self, page: str, token: str) -> str:
        """The page that leads to HTTPS. The token is in the fragment, which a browser does not send."""
        fields = {"port": self.secure_port, "page": page, "plain": "yes" if self.plain_http else None, "token": token}
        return f"/{JOINING_PAGE}#{urlencode({name: value for name, value in fields.items() if value})}"

    def _plain_link(self, address: str, page: str) -> str:
        return f"http://{address}:{self.port}/{page}?token={self.token.text}"
