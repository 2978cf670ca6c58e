"""The admin's log, for all of the staff to read and none to change."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html

from ludo_site.staff.records import Records


@admin.register(LogEntry)
class LogAdmin(Records[LogEntry]):
    fields = ["action_time", "user", "subject", "act"]
    list_display = ["action_time", "user", "subject", "act"]
    list_select_related = ["user", "content_type"]
    search_fields = ["object_repr", "change_message", "user__username"]

    def subject(self, entry: LogEntry) -> str:
        url = None if entry.is_deletion() else entry.get_admin_url()
        name = format_html("<bdi>{}</bdi>", entry.object_repr)
        return format_html('<a href="{}">{}</a>', url, name) if url else name

    def act(self, entry: LogEntry) -> str:
        return entry.get_change_message()
