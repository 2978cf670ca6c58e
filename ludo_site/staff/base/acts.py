"""Something that the staff do: a form that explains it, does it, and is logged."""

from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.contrib import admin, messages
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import reverse

from accounts.models import User
from ludo_site.staff.base import audit_trail, links
from wire.database import writing
from wire.refusals import Refusal

Subject = TypeVar("Subject", bound=Model | None)


class Act(forms.Form, Generic[Subject]):
    slug: ClassVar[str]
    label: ClassVar[str]
    explanation: ClassVar[str] = ""
    harsh: ClassVar[bool] = False

    def __init__(self, request: HttpRequest, subject: Subject) -> None:
        super().__init__(request.POST if request.method == "POST" else None, label_suffix="")
        self.request = request
        self.staff = staff_of(request)
        self.subject = subject

    def obstacle(self) -> str:
        """Why this can't be done, if it can't."""
        return ""

    def perform(self) -> str:
        """Do it, inside a transaction, and say what was done. A refusal undoes it."""
        raise NotImplementedError

    def log(self, message: str) -> None:
        audit_trail.record(self.staff, self.subject, message)

    @cached_property
    def back(self) -> str:
        subject: Model | None = self.subject
        return links.url(subject) if subject else reverse("admin:index")

    def done(self, message: str) -> HttpResponse:
        messages.success(self.request, message)
        return redirect(self.back)

    def page(self, **extra: Any) -> HttpResponse:
        title = f"{self.label}: {self.subject}" if self.subject else self.label
        context = {**admin.site.each_context(self.request), "title": title, "act": self, **extra}
        return TemplateResponse(self.request, "admin/act.html", context)


def staff_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def view(request: HttpRequest, act: type[Act[Any]], subject: Model | None) -> HttpResponse:
    form = act(request, subject)
    if obstacle := form.obstacle():
        messages.error(request, obstacle)
        return redirect(form.back)
    if form.is_valid():
        try:
            with writing():
                message = form.perform()
                form.log(message)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            return form.done(message)
    return form.page()
