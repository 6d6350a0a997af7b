"""What the app needs from a browser. The adapters provide it; tests provide fakes."""
