"""A phone each: pairing phones by QR code, their links, and the lobby."""
