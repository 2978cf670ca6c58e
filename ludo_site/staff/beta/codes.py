from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.html import format_html

from accounts.beta import codes, export
from accounts.models import Admission, BetaCode, Gate
from ludo_site.staff.base import acts, audit_trail, filters, links
from ludo_site.staff.base.read_only import Deletable
from ludo_site.staff.beta.code_acts import ChangeTerms, MakeCodes, Revoke
from ludo_site.staff.people import players
from wire import addresses
from wire.database import writing

LISTED_HOLDERS = 5
LISTED_CODES = 10


def _states() -> dict[str, Q]:
    return {"valid": codes.valid(), "used": Q(used__gt=0), "revoked": Q(revoked=True)}


@admin.register(BetaCode)
class CodeAdmin(Deletable[BetaCode]):
    actions = ["export_chosen", "revoke"]
    change_form_template = "admin/code.html"
    change_list_template = "admin/code_list.html"
    fields = ["label", "opens", "state", "usage", "expires", "created"]
    list_display = ["shown", "label", "state", "usage", "used_by", "opens", "expires"]
    list_filter = [filters.one_of("state", _states)]
    lookups = frozenset({"id__gte", "id__lte"})
    offers = (ChangeTerms, Revoke)
    search_fields = ["label"]
    search_help_text = "A code or its link, a label, or the name of someone who used it."

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.export_view)
        return [path("csv/", view, name="accounts_betacode_csv"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[BetaCode]:
        return export.with_holders(super().get_queryset(request))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[BetaCode], search_term: str
    ) -> tuple[QuerySet[BetaCode], bool]:
        if search_term:
            used = Admission.objects.filter(player__in=players.matching(search_term))
            queryset = queryset.filter(
                Q(code=codes.read(search_term))
                | Q(label__in=codes.labels(containing=search_term))
                | Q(pk__in=used.values("code"))
            )
        return queryset, False

    def details(self, row: BetaCode) -> dict[str, Any]:
        return {"code_path": codes.path(row.code)}

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        return acts.view(request, MakeCodes, None)

    def export_view(self, request: HttpRequest) -> HttpResponse:
        """All that the list shows with the same search and filters."""
        try:
            return self.export_chosen(request, self.get_changelist_instance(request).queryset)
        except IncorrectLookupParameters:
            return redirect("admin:accounts_betacode_changelist")

    @admin.action(description="Export as CSV")
    def export_chosen(self, request: HttpRequest, chosen: QuerySet[BetaCode]) -> HttpResponse:
        sheet = export.as_csv(chosen, addresses.public_url(request))
        saved_as = {"Content-Disposition": 'attachment; filename="beta-codes.csv"'}
        return HttpResponse(sheet, "text/csv; charset=utf-8", headers=saved_as)

    @admin.action(description="Revoke")
    def revoke(self, request: HttpRequest, chosen: QuerySet[BetaCode]) -> HttpResponse | None:
        if not request.POST.get("post") and (unrevoked := chosen.filter(revoked=False)).exists():
            return self._ask_before_revoking(request, unrevoked)
        with writing():
            live = list(chosen.filter(revoked=False))
            for code in live:
                audit_trail.record(acts.staff_of(request), code, "Revoked the code.")
            codes.revoke(chosen)
        self.message_user(request, f"Revoked {len(live)}.")
        return None

    def _ask_before_revoking(
        self, request: HttpRequest, chosen: QuerySet[BetaCode]
    ) -> HttpResponse:
        count, used = chosen.count(), Admission.objects.filter(code__in=chosen)
        context = {
            **self.admin_site.each_context(request),
            "title": f"Revoke {count} code{pluralize(count)}?",
            "count": count,
            "holders": used.filter(player__merged_into=None).values("player").distinct().count(),
            "shown": chosen[:LISTED_CODES],
            "more": max(0, count - LISTED_CODES),
            # As they came: a field for each of a thousand codes is more than a form may have.
            "selection": [
                (name, value)
                for name in (ACTION_CHECKBOX_NAME, "select_across", "index")
                for value in request.POST.getlist(name)
            ],
        }
        return TemplateResponse(request, "admin/revoke_codes.html", context)

    def delete_model(self, request: HttpRequest, obj: BetaCode) -> None:
        self.delete_queryset(request, BetaCode.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[BetaCode]) -> None:
        with writing():
            codes.tell_holders(queryset)
            queryset.delete()

    @admin.display(description="Code")
    def shown(self, code: BetaCode) -> str:
        return format_html("<code>{}</code>", code)

    def opens(self, code: BetaCode) -> str:
        return ", ".join(Gate.Name(name).label for name in code.gates)

    @admin.display(description="Used", ordering="used")
    def usage(self, code: BetaCode) -> str:
        return f"{code.used} of {code.uses}"

    def used_by(self, code: BetaCode) -> str:
        holders = [each.player for each in code.admissions.all()]
        more = [f"{len(holders) - LISTED_HOLDERS} more"] * (len(holders) > LISTED_HOLDERS)
        return links.joined([*map(links.to, holders[:LISTED_HOLDERS]), *more])
