from scripts.generate_types import WEB, generated


def test_the_clients_types_are_the_servers():
    """If this fails, run scripts/generate_types.py."""
    kept = {
        path: path.read_text(encoding="utf-8") for path in WEB.glob("src/backend/generated/*.ts")
    }
    assert kept == generated()
