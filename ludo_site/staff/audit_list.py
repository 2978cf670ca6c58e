"""The admin's log, for all of the staff to read and none to change."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html

from ludo_site.staff.base.read_only import Records


@admin.register(LogEntry)
class LogAdmin(Records[LogEntry]):
    fields = ["action_time", "user", "subject", "act"]
    list_display = ["action_time", "user", "subject", "act"]
    list_select_related = ["user", "content_type"]
    search_fields = ["object_repr", "change_message", "user__username"]

    def subject(self, entry: LogEntry) -> str:
        url = entry.get_admin_url() if _still_exists(entry) else None
        name = format_html("<bdi>{}</bdi>", entry.object_repr)
        return format_html('<a href="{}">{}</a>', url, name) if url else name

    def act(self, entry: LogEntry) -> str:
        return entry.get_change_message()


def _still_exists(entry: LogEntry) -> bool:
    model = entry.content_type.model_class() if entry.content_type else None
    return model is not None and model._base_manager.filter(pk=entry.object_id).exists()
