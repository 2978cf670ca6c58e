"""The provider as allauth sees it. All that we take from it is an id, and a name to suggest."""

from typing import Any

from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

ENDPOINTS = ("issuer", "authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
NAME_CLAIMS = ("nickname", "given_name", "name", "preferred_username")


class Misbehaved(OAuth2Error):  # type: ignore[misc]
    """Its message holds nothing that the provider sent, so it can be logged."""


class Endpoints(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    @property
    def openid_config(self) -> dict[str, Any]:
        config: dict[str, Any] = super().openid_config
        for name in ENDPOINTS:
            if not str(config.get(name)).startswith(("https://", "http://")):
                raise Misbehaved(f"Its configuration gives no {name}.")
        return config

    @property
    def basic_auth(self) -> bool:
        """The standard's default. allauth would post the secret, which a provider may refuse."""
        return bool(settings.LUDO_OIDC_CLIENT_SECRET) and settings.LUDO_OIDC_CLIENT_AUTH == "basic"

    def get_callback_url(self, request: HttpRequest, app: Any) -> str:
        path = reverse("oidc_callback")
        return request.build_absolute_uri(f"{settings.LUDO_PUBLIC_URL}{path}")


class Provider(OpenIDConnectProvider):  # type: ignore[misc]
    oauth2_adapter_class = Endpoints

    def get_default_scope(self) -> list[str]:
        return ["openid", "profile"]

    def extract_uid(self, data: dict[str, Any]) -> str:
        subject = data.get("id_token", {}).get("sub")
        if not subject or subject != data["userinfo"].get("sub"):
            raise Misbehaved("Its ID token is missing, or is not of the person that it describes.")
        return str(subject)

    def extract_common_fields(self, data: dict[str, Any]) -> dict[str, str]:
        names = map(data["userinfo"].get, NAME_CLAIMS)
        return {"username": next((name for name in names if name and isinstance(name, str)), "")}

    def extract_email_addresses(self, data: dict[str, Any]) -> list[Any]:
        """None, so that no address can lead to a member's account."""
        return []

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {}
