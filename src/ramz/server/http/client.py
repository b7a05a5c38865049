"""Where the built client is, and what it may load. `ramz site` needs these without the server."""

from pathlib import Path

STATIC = Path(__file__).parents[1] / "static"

_POLICY = (
    b"default-src 'none'; script-src %b; style-src 'self'; font-src 'self'; img-src 'self'; "
    b"worker-src %b; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'; connect-src 'self'"
)
PAGE_POLICY = _POLICY % (b"'self' 'wasm-unsafe-eval'", b"'self'")
# A worker obeys the policy sent with its script. The engine's imports Pyodide from stored bytes.
WORKER_POLICY = _POLICY % (b"'self' 'wasm-unsafe-eval' blob:", b"'self' blob:")
