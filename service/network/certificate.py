"""The certificate for HTTPS, without which browsers offer no camera, microphone or wake lock."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from cardref.datasets.files import replace_secret

FILE = "https.pem"
LIFE = timedelta(days=800)  # Apple's systems refuse one that lasts over 825
RENEWAL = timedelta(days=2)  # before its end, so that it cannot run out during a game


def certificate(folder: Path, addresses: Sequence[str]) -> Path:
    """A file with a key and its self-signed certificate. It is kept, so that a phone warns of it only once."""
    path, now = folder / FILE, datetime.now(UTC)
    hosts = [x509.IPAddress(ip_address(address)) for address in addresses]
    with suppress(FileNotFoundError, ValueError, x509.ExtensionNotFound):  # one that is damaged is made anew
        kept = x509.load_pem_x509_certificate(path.read_bytes())
        named = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if kept.not_valid_after_utc > now + RENEWAL and hosts[0] in named:
            return path
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=cardref")
    made = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + LIFE)
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    replace_secret(path, secret + made.public_bytes(pem))
    return path
