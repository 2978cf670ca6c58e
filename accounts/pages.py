"""The account's own pages; allauth has the rest."""

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import name_changes, players
from accounts.members import membership
from accounts.members.forms import DeletionForm, NameForm
from wire.refusals import Refusal


@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    player = players.of_request(request)
    initial = {"name": player.name if player else ""}
    user = player.user if player else None
    has_password = user is not None and user.has_usable_password()
    form = NameForm(request.POST or None, initial=initial, member=has_password)
    if form.is_valid():
        try:
            name_changes.choose(request, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", refusal.message)
        else:
            messages.success(request, _("Your name is saved."))
            return redirect("account")
    issuer = settings.LUDO_OIDC_ISSUER
    connected = (
        issuer and user and SocialAccount.objects.filter(user=user, provider=issuer).exists()
    )
    context = {"form": form, "has_password": has_password, "connected": connected}
    return render(request, "account/overview.html", context)


@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = players.of_request(request)
    if player is None:
        return redirect("account")
    form = DeletionForm(request.POST or None, player.user)
    if form.is_valid():
        ids = [player.pk, *player.former_guests.values_list("pk", flat=True)]
        membership.erase(player)
        auth.logout(request)
        messages.success(request, _("Your data has been deleted."))
        response = redirect("home")
        # Tells the next page whose offline games to delete from this browser.
        erased, secure = "-".join(map(str, ids)), settings.SESSION_COOKIE_SECURE
        response.set_cookie("erased", erased, max_age=600, secure=secure, samesite="Lax")
        return response
    return render(request, "account/delete.html", {"form": form})
