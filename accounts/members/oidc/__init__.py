"""Signing in with the host's OpenID Connect provider, through allauth."""
