"""A member signs in with their name, so they must hear when it changes."""

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import User


def tell_member(request: HttpRequest) -> None:
    """Once, on their next page. Until then the name that they know still signs them in."""
    user = getattr(request, "user", None)
    # A script's fetch shows no messages, and a wrong address may be redirected unseen.
    is_shown = request.resolver_match and request.headers.get("Accept") != "*/*"
    if isinstance(user, User) and user.former_name_key and is_shown:
        user.former_name_key = ""
        User.objects.filter(pk=user.pk).update(former_name_key="")
        if user.has_usable_password():
            message = _("Your name is now %(name)s. From now on, sign in with that name.")
            messages.info(request, message % {"name": f"\u2068{user.username}\u2069"})
