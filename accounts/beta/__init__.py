"""Beta codes, and the socket that takes them."""
