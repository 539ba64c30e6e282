"""Whom to trust. Every context verifies the certificate and the host's name."""

import ssl
from pathlib import Path

from adjudicator.system import kind

_MACOS_BUNDLE = Path("/etc/ssl/cert.pem")


def tls_context(ca_file: Path | None, resumes_sessions: bool = False) -> ssl.SSLContext:
    """Trusts the system's store, unless a file is given. python.org's Python on macOS has none itself."""
    if ca_file:
        return ssl.create_default_context(cafile=ca_file)
    if not resumes_sessions:
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # A resumed session shows no chain of certificates, which truststore needs on macOS and Windows.
    context = ssl.create_default_context()
    if kind.this_system() == "macos" and _MACOS_BUNDLE.is_file():
        context.load_verify_locations(_MACOS_BUNDLE)
    return context
