from django import forms

from accounts import events
from ludo_site.staff.acts import Act
from wire import bus, text
from wire.consumer import encode

MAX_LENGTH = 500


class SendNotice(Act[None]):
    label = "Send a notice"
    explanation = "Everyone who is online now sees it, as you wrote it, until they dismiss it."
    text = forms.CharField(
        label="Notice",
        max_length=MAX_LENGTH,
        help_text=f"At most {MAX_LENGTH} characters.",
        widget=forms.Textarea({"rows": 4, "dir": "auto"}),
    )

    def clean_text(self) -> str:
        words = text.one_line(self.cleaned_data["text"])
        if not text.is_visible(words):
            raise forms.ValidationError("Write something first.")
        return words

    def perform(self) -> str:
        words = self.cleaned_data["text"]
        bus.publish(events.ForPlayers(None, encode({"type": "notice", "text": words})))
        return f"Sent a notice: {words}"
