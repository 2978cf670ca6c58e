"""The page on which a host makes the site their own."""

import re
from typing import Any

import msgspec
from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts import logos, own_site
from accounts.models import SiteChoices
from games import catalogue
from games.rules import VARIANTS
from ludo_site.pages import accent
from ludo_site.staff.base.acts import Act
from wire import text
from wire.refusals import Refusal

MAX_NAME = 40
MAX_WELCOME = 140
MAX_PAGE = 20_000
GAMES = [name for name in VARIANTS if name not in catalogue.BIGGER_BOARDS]
CHAT_MODES = {
    "text": "Anything that players write",
    "phrases": "Only the ready-made phrases and reactions",
    "off": "Off, reactions too",
}
SECTIONS = {
    "Name and look": ("chosen_name", "welcome", "logo", "accent", "usual_accent"),
    "Games and chat": ("games", "default_game", "chat"),
    "Who gets in": ("sign_up", "invitation_only"),
    "Your own pages": ("conduct", "imprint"),
}
PAGE_HELP = "Plain text. Linked at the foot of the pages unless empty. Anyone can read it."


def _game_choices() -> list[tuple[str, str]]:
    return [(name, catalogue.variant_name(name)) for name in GAMES]


def _logo_choices() -> list[tuple[str, str]]:
    picture = '<img src="{}" alt="{}" width="56" height="56">'
    return [
        (name, format_html(picture, logos.url("logo.svg", name), name.title()))
        for name in logos.FOLDERS
    ]


class LineField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput({"dir": "auto"}), **options)

    def to_python(self, value: Any) -> str:
        line = text.one_line(value or "")
        return line if text.is_visible(line) else ""


class PageField(forms.CharField):
    def __init__(self, label: str) -> None:
        widget = forms.Textarea({"rows": 8, "dir": "auto"})
        super().__init__(
            label=label, required=False, max_length=MAX_PAGE, widget=widget, help_text=PAGE_HELP
        )

    def to_python(self, value: Any) -> str:
        lines = "\n".join(map(text.one_line, (value or "").splitlines()))
        return re.sub(r"\n{3,}", "\n\n", lines).strip() if text.is_visible(lines) else ""


class EditSite(Act[SiteChoices]):
    label = "Your site"
    version = forms.CharField(required=False, widget=forms.HiddenInput)
    chosen_name = LineField(
        label="Name",
        max_length=MAX_NAME,
        help_text="On the pages, in mails, under the icon on a phone and on shared results.",
    )
    welcome = LineField(
        label="Welcome line",
        max_length=MAX_WELCOME,
        help_text="On the front page and the invitation page, as you write it, in every language.",
    )
    logo = forms.ChoiceField(
        label="Logo", choices=_logo_choices, widget=forms.RadioSelect({"class": "logos"})
    )
    accent = forms.RegexField(
        r"^#?[0-9a-fA-F]{6}\Z",
        label="Accent colour",
        required=False,
        strip=True,
        widget=forms.ColorInput,
        help_text="For buttons and links. It is made darker or lighter until it can be read.",
        error_messages={"invalid": "Give a colour as six digits, such as #0a7d55."},
    )
    usual_accent = forms.BooleanField(label="Go back to the usual colour", required=False)
    games = forms.MultipleChoiceField(
        label="Games on offer",
        choices=_game_choices,
        widget=forms.CheckboxSelectMultiple,
        help_text="Tables that are open already can finish their game.",
        error_messages={"required": "Offer at least one game."},
    )
    default_game = forms.ChoiceField(
        label="Default game", choices=_game_choices, help_text="For those who have not chosen one."
    )
    chat = forms.ChoiceField(
        label="Chat",
        choices=list(CHAT_MODES.items()),
        widget=forms.RadioSelect,
        help_text="At every table, also those that are open now.",
    )
    sign_up = forms.BooleanField(
        label="People can sign up",
        required=False,
        help_text="If not, members still sign in, and guests still play.",
    )
    invitation_only = forms.BooleanField(
        label="By invitation only",
        required=False,
        help_text="Everyone but the staff needs a code, members too. Make them under Codes.",
    )
    conduct = PageField("House rules")
    imprint = PageField("Imprint")

    def __init__(self, request: HttpRequest, subject: SiteChoices) -> None:
        super().__init__(request, subject)
        self.back = reverse("admin:own_site")
        now = own_site.stored()
        self.initial = {
            **_as_shown(now),
            "accent": f"#{now.accent}" if now.accent else accent.USUAL,
        }
        if not now.accent:
            del self.fields["usual_accent"]
        name = self.fields["chosen_name"]
        name.widget.attrs["placeholder"] = settings.LUDO_SITE_NAME
        if settings.LUDO_SITE_NAME_IS_SET:
            name.disabled, self.initial["chosen_name"] = True, ""
            name.help_text = (
                "LUDO_SITE_NAME is set on the server, and wins. Unset it to choose here."
            )
        if settings.LUDO_PHRASES_ONLY:
            self.fields[
                "chat"
            ].help_text += (
                " LUDO_PUBLIC_CHAT is set on the server: public tables have phrases at most."
            )

    def clean_accent(self) -> str:
        colour: str = self.cleaned_data["accent"].lower().removeprefix("#")
        return "" if f"#{colour}" == accent.USUAL else colour

    def clean(self) -> None:
        games, default = self.cleaned_data.get("games"), self.cleaned_data.get("default_game")
        if games and default and default not in games:
            if len(games) == 1:
                self.cleaned_data["default_game"] = games[0]
            else:
                self.add_error("default_game", "Choose one of the games on offer.")

    def perform(self) -> str:
        wanted = dict(self.cleaned_data)
        seen, now = wanted.pop("version"), own_site.stored()
        if wanted.pop("usual_accent", False):
            wanted["accent"] = ""
        if settings.LUDO_SITE_NAME_IS_SET:
            del wanted["chosen_name"]
        wanted["games"] = [name for name in GAMES if name in wanted["games"]]
        before = _as_shown(now)
        changes = {name: value for name, value in wanted.items() if value != before[name]}
        if not changes:
            return ""
        if seen != now.version:
            self.data = {
                **self.request.POST.dict(),
                "games": wanted["games"],
                "version": now.version,
            }
            message = "The site was changed while this page was open. Save again to replace that."
            raise Refusal("stale", message)
        told = "; ".join(self._describe(name, value) for name, value in changes.items())
        if games := changes.pop("games", None):
            changes["withheld_games"] = [name for name in GAMES if name not in games]
        own_site.save(**changes)
        return f"Saved. {told}."

    def _describe(self, name: str, value: Any) -> str:
        field = self.fields[name]
        if isinstance(field, PageField):
            value = "rewritten" if value else "removed"
        elif isinstance(value, bool):
            value = "yes" if value else "no"
        elif name in ("games", "default_game"):
            value = ", ".join(map(catalogue.variant_name, value if name == "games" else [value]))
        return f"{field.label}: {value or 'none'}"

    def log(self, message: str) -> None:
        if message:
            super().log(message)

    def done(self, message: str) -> HttpResponse:
        return super().done(message or "Nothing was changed.")

    def page(self, **extra: Any) -> HttpResponse:
        sections = {
            title: [self[name] for name in names if name in self.fields]
            for title, names in SECTIONS.items()
        }
        context = {"title": self.label, "act": self, "form_sections": sections}
        each = admin.site.each_context(self.request)
        return TemplateResponse(self.request, "admin/own_site.html", {**each, **context})


def _as_shown(choices: own_site.Choices) -> dict[str, Any]:
    offered = [name for name in GAMES if name not in choices.withheld_games]
    return {**msgspec.structs.asdict(choices), "games": offered}
