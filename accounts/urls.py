from allauth.account.views import login
from allauth.mfa.base.views import authenticate
from django.urls import path, re_path

from accounts import api, pages
from accounts.members import repeated_forms
from accounts.members.oidc import pages as oidc
from wire.api import endpoint

urlpatterns = [
    path("accounts/", pages.overview, name="account"),
    path("accounts/delete/", pages.delete, name="account_delete"),
    # In front of allauth's, which give these addresses their names.
    path("accounts/signup/", repeated_forms.unless_signed_in(repeated_forms.SignupView.as_view())),
    path("accounts/login/", repeated_forms.unless_signed_in(login)),
    path("accounts/2fa/authenticate/", repeated_forms.unless_signed_in(authenticate)),
    path("accounts/oidc/", oidc.start, name="oidc_start"),
    path("accounts/oidc/callback/", oidc.callback, name="oidc_callback"),
    path(
        "accounts/oidc/name/",
        repeated_forms.unless_signed_in(oidc.NameView.as_view()),
        name="socialaccount_signup",
    ),
    path("accounts/oidc/disconnect/", oidc.disconnect, name="oidc_disconnect"),
    path("api/v1/me", endpoint(get=api.read_me, post=api.name_me)),
    path("api/v1/me/settings", endpoint(get=api.read_settings, patch=api.change_settings)),
    path("api/v1/me/relations", endpoint(get=api.read_relations)),
    re_path(
        r"^api/v1/players/(?P<other>[^/]+)/(?P<kind>mute|block|favourite)$",
        endpoint(put=api.relate, delete=api.unrelate),
    ),
]
