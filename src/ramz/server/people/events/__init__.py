"""Club evenings on a server."""
