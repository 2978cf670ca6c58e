"""The account's own pages; allauth has the rest."""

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
    form = NameForm(request.POST or None, initial=initial, member=request.user.is_authenticated)
    if form.is_valid():
        try:
            name_changes.choose(request, form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", refusal.message)
        else:
            messages.success(request, _("Your name is saved."))
            return redirect("account")
    return render(request, "account/overview.html", {"form": form})


@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    player = players.of_request(request)
    if player is None:
        return redirect("account")
    form = DeletionForm(request.POST or None, player.user)
    if form.is_valid():
        membership.erase(player)
        auth.logout(request)
        messages.success(request, _("Your data has been deleted."))
        return redirect("home")
    return render(request, "account/delete.html", {"form": form})
