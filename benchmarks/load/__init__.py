"""The server under load, on loopback. Each run stops by itself."""
