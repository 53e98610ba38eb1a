"""What the tests share: a real server, a proxy in front of it, and clients."""
