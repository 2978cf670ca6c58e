"""Sending a notice to everyone, and taking it down."""

from datetime import timedelta

from django import forms
from django.utils import timezone

from accounts import events
from ludo_site.models import Notice
from ludo_site.pages import notices
from ludo_site.staff.base.acts import Act
from wire import bus, text
from wire.consumer import encode

MAX_LENGTH = 500
HOURS = {"1": "An hour", "24": "A day", "168": "A week"}
USUAL_HOURS = "24"


class SendNotice(Act[None]):
    label = "Send a notice"
    explanation = "Every visitor sees it, as you wrote it, until they dismiss it or it expires."
    text = forms.CharField(
        label="Notice",
        max_length=MAX_LENGTH,
        help_text=f"At most {MAX_LENGTH} characters.",
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )
    hours = forms.ChoiceField(
        label="For how long",
        choices=list(HOURS.items()),
        initial=USUAL_HOURS,
        required=False,
        widget=forms.RadioSelect,
    )

    def clean_text(self) -> str:
        words = text.one_line(self.cleaned_data["text"])
        if not text.is_visible(words):
            raise forms.ValidationError("Write something first.")
        return words

    def perform(self) -> str:
        words, hours = self.cleaned_data["text"], self.cleaned_data["hours"] or USUAL_HOURS
        # The same words again replace themselves, and the oldest makes room on a small screen.
        others = notices.showing().exclude(text=words).order_by("-pk")
        staying = list(others.values_list("pk", flat=True)[: notices.MOST_SHOWN - 1])
        for old in notices.showing().exclude(pk__in=staying):
            _take_down(old)
        expires = timezone.now() + timedelta(hours=int(hours))
        notice = Notice.objects.create(text=words, expires=expires)
        _tell_everyone({"type": "notice", **notices.describe(notice)})
        return f"Sent a notice: {words}"


class TakeDown(Act[Notice]):
    slug, label = "end", "Take down"
    explanation = "It leaves every page."

    def obstacle(self) -> str:
        return "" if self.subject.expires > timezone.now() else "That notice has expired."

    def perform(self) -> str:
        _take_down(self.subject)
        return "Took the notice down."


def _take_down(notice: Notice) -> None:
    Notice.objects.filter(pk=notice.pk).update(expires=timezone.now())
    _tell_everyone({"type": "notice_ended", "id": notice.pk})


def _tell_everyone(frame: dict[str, object]) -> None:
    bus.publish(events.ForPlayers(None, encode(frame)))
