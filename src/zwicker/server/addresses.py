"""Addresses to hand to other people, and their QR codes."""

import ipaddress

import ifaddr

# Bridges to containers and virtual machines, which no phone can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet")


def network_hosts(listening_on: str) -> list[str]:
    """The hosts under which other devices can reach a server, the likeliest first."""
    bound = ipaddress.ip_address(listening_on)
    if bound.is_loopback:
        return []
    if not bound.is_unspecified:
        return [f"[{bound}]" if bound.version == 6 else str(bound)]
    real = [adapter for adapter in ifaddr.get_adapters() if not adapter.nice_name.lower().startswith(_VIRTUAL)]
    found = [ipaddress.ip_address(ip.ip) for adapter in real for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda host: not host.startswith("192.168."))


def qr_rows(address: str) -> list[str]:
    """The code's squares, row by row, with 1 for dark."""
    import segno  # Slow to import, and most starts never need it.

    return ["".join(map(str, row)) for row in segno.make_qr(address, error="m").matrix]
