"""The page in front of a closed gate."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import gates, identity, own_site
from accounts.beta import codes
from accounts.models import Gate
from games import catalogue
from lobby.models import PLAYING, Table
from wire.codes import grouped


@require_safe
@never_cache
def view(request: HttpRequest) -> HttpResponse:
    """Spends nothing and checks no code, since chat apps fetch links for their previews."""
    if own_site.current().invitation_only and request.path != gates.page_path():
        return redirect(f"{gates.page_path()}?{request.META.get('QUERY_STRING', '')}".rstrip("?"))
    who, shut = identity.of_request(request), gates.closed()
    game = request.GET.get("game")
    wanted = {game} if game in Gate.Name.values else shut
    barring = {gates.barring(who, shut, name) for name in wanted} - {None}
    code = codes.read(request.GET.get("code", ""))[: 2 * codes.LENGTH]
    heading_for = request.GET.get("next", "")
    if not heading_for.startswith("/") or not url_has_allowed_host_and_scheme(heading_for, None):
        heading_for = ""
    if heading_for and not barring and not code:
        return redirect(heading_for)
    running = Table.objects.filter(status=PLAYING, seats__player=who.player or 0, seats__left=False)
    gate = Gate.Name.SITE if len(barring) > 1 else next(iter(barring), None)
    context = {
        "gate": gate,
        "game": catalogue.FAMILIES.get(gate or "", {}).get("family_name"),
        "site_is_open": Gate.Name.SITE not in barring,
        "has_another_code": bool(barring and who.admitted),
        "code": grouped(code),
        "next": heading_for or "/",
        "running": running.distinct(),
    }
    return render(request, "beta/gate.html", context)
