from django.contrib import admin
from django.urls import include, path, re_path

from ludo_site.hosting import healthz
from ludo_site.i18n import js_translations
from ludo_site.pages import errors, my_data

urlpatterns = [
    path("", include("lobby.urls")),
    path("", include("games.urls")),
    path("", include("accounts.urls")),
    path("", include("ludo_site.help.urls")),
    path("", include("ludo_site.beta.urls")),
    path("", include("ludo_site.hosting.urls")),
    path("", include("ludo_site.offline.urls")),
    path("accounts/my-data.json", my_data.download, name="my_data"),
    path("accounts/", include("allauth.account.urls")),
    path("accounts/2fa/", include("allauth.mfa.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz.view),
    path("catalog/<language>.<version>.js", js_translations.view, name="catalog"),
    re_path(r"^api/", errors.no_such_route),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
