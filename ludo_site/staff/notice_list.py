from django.contrib import admin
from django.utils import timezone

from ludo_site.models import Notice
from ludo_site.staff.base.read_only import Records
from ludo_site.staff.notices import TakeDown


@admin.register(Notice)
class NoticeAdmin(Records[Notice]):
    fields = ["text", "created", "expires"]
    list_display = ["__str__", "is_showing", "created", "expires"]
    offers = (TakeDown,)

    @admin.display(boolean=True, description="Showing")
    def is_showing(self, notice: Notice) -> bool:
        return notice.expires > timezone.now()
