"""The base of every list and page in the admin: read-only, but for its acts."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from django.contrib import admin
from django.contrib.admin.models import DELETION
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse

from ludo_site.staff.base import acts, audit_trail

Row = TypeVar("Row", bound=Model)


if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin
else:

    class ModelAdmin(admin.ModelAdmin, Generic[Row]):
        """Django's own takes no type argument at run time."""


class Records(ModelAdmin[Row]):
    """Everyone on the staff may see these and act on them; Django's permissions play no part."""

    offers: ClassVar[tuple[type[acts.Act[Any]], ...]] = ()
    lookups: ClassVar[frozenset[str]] = frozenset()
    """The query parameters that may filter the list, besides those of our own filters."""
    change_form_template = "admin/record.html"
    list_per_page = 50
    ordering = ["-pk"]
    show_facets = admin.ShowFacets.NEVER

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return self.admin_site.has_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column, and ?server_seed__startswith= would spell out the dice.
        own = (getattr(each, "parameter_name", None) for each in self.list_filter)
        return lookup in self.lookups or lookup in own

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.act_view)
        own = [
            path(f"<int:pk>/{act.slug}/", view, {"act": act}, self._route(act))
            for act in self.offers
        ]
        return [*own, *super().get_urls()]

    def act_view(self, request: HttpRequest, pk: int, act: type[acts.Act[Any]]) -> HttpResponse:
        subject = self.get_object(request, str(pk))
        if subject is None:
            raise Http404
        return acts.view(request, act, subject)

    def details(self, row: Row) -> dict[str, Any]:
        """More for the page of one row."""
        return {}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if row := kwargs.get("obj"):
            context |= self.details(row)
            context["title"] = str(self.opts.verbose_name).capitalize()
            context["entries"] = audit_trail.about(row)[:20]
            context["offers"] = [
                (act.label, act.harsh, reverse(f"admin:{self._route(act)}", args=[row.pk]))
                for act in self.offers
                if not act(request, row).obstacle()
            ]
        return super().render_change_form(request, context, *args, **kwargs)

    def log_deletions(self, request: HttpRequest, queryset: Iterable[Row]) -> Any:
        for row in queryset:
            audit_trail.record(acts.staff_of(request), row, "Deleted.", DELETION)

    def _route(self, act: type[acts.Act[Any]]) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{act.slug}"


class Deletable(Records[Row]):
    def has_delete_permission(self, request: HttpRequest, obj: Row | None = None) -> bool:
        return self.admin_site.has_permission(request)
