"""What a browser keeps in order to play with no network. See docs/offline.md."""
