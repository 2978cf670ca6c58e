"""Making beta codes, changing them and revoking them."""

from datetime import datetime
from typing import Any

from django import forms
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from accounts.beta import codes
from accounts.models import BetaCode, Gate
from ludo_site.staff.base import acts, audit_trail
from wire.text import one_line


class Terms(acts.Act[Any]):
    """What a code is for."""

    # The name of the act is its `label`.
    purpose = forms.CharField(
        label="Label", required=False, max_length=codes.MAX_LABEL, help_text="Whom it is for."
    )
    gates = forms.MultipleChoiceField(
        label="Opens",
        choices=Gate.Name.choices,
        initial=Gate.Name.values,
        widget=forms.CheckboxSelectMultiple,
        help_text="A code for a game also opens the site around it.",
    )
    uses = forms.IntegerField(
        min_value=1, max_value=codes.MAX_USES, initial=1, help_text="How many people it lets in."
    )
    expires = forms.DateTimeField(
        label="Expires (UTC)",
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        help_text="Optional. Those who are in by then stay in.",
    )

    def clean_expires(self) -> datetime | None:
        expires: datetime | None = self.cleaned_data["expires"]
        if expires and expires <= timezone.now() and "expires" in self.changed_data:
            raise forms.ValidationError("That time has passed.")
        return expires

    @property
    def terms(self) -> dict[str, Any]:
        terms = {name: self.cleaned_data[name] for name in ("gates", "uses", "expires")}
        return {**terms, "label": one_line(self.cleaned_data["purpose"])}


class MakeCodes(Terms):
    label = "Make codes"
    count = forms.IntegerField(
        label="How many codes", min_value=1, max_value=codes.MAX_BATCH, initial=1
    )
    field_order = ["purpose", "count"]

    def perform(self) -> str:
        self.made = codes.make(self.cleaned_data["count"], **self.terms)
        return f"Made {len(self.made)} code{'s' * (len(self.made) > 1)}."

    def log(self, message: str) -> None:
        for code in self.made:
            audit_trail.record(self.staff, code, "Made the code.", ADDITION)

    def done(self, message: str) -> HttpResponse:
        batch = f"id__gte={self.made[0].pk}&id__lte={self.made[-1].pk}"
        self.back = f"{reverse('admin:accounts_betacode_changelist')}?{batch}"
        return super().done(message)


class ChangeTerms(Terms):
    slug, label = "terms", "Change"

    def __init__(self, request: HttpRequest, subject: BetaCode) -> None:
        super().__init__(request, subject)
        expires = subject.expires and subject.expires.replace(second=0, microsecond=0)
        self.initial = {"purpose": subject.label, "gates": subject.gates, "uses": subject.uses}
        self.initial["expires"] = expires

    def obstacle(self) -> str:
        return "This code is revoked." if self.subject.revoked else ""

    def clean_uses(self) -> int:
        uses: int = self.cleaned_data["uses"]
        if uses < self.subject.used:
            raise forms.ValidationError(f"It has been used {self.subject.used} times already.")
        return uses

    def perform(self) -> str:
        BetaCode.objects.filter(pk=self.subject.pk).update(**self.terms)
        codes.tell_holders([self.subject])
        changed = ", ".join(str(self[name].label) for name in self.changed_data)
        return f"Changed: {changed or 'nothing'}."


class Revoke(acts.Act[BetaCode]):
    slug, label, harsh = "revoke", "Revoke", True
    explanation = "Those who used it are shut out, once any running game of theirs is over."

    def obstacle(self) -> str:
        return "This code is revoked already." if self.subject.revoked else ""

    def perform(self) -> str:
        codes.revoke(BetaCode.objects.filter(pk=self.subject.pk))
        return "Revoked the code."
