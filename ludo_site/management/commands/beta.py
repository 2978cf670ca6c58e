from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db.models import QuerySet
from django.utils import timezone

from accounts import gates, names, own_site
from accounts.beta import codes, export
from accounts.models import BetaCode, Gate
from wire.text import one_line


def up_to(most: int) -> Callable[[str], int]:
    def number(typed: str) -> int:
        if not typed.strip().isdecimal() or not 1 <= int(typed) <= most:
            raise ArgumentTypeError(f"give a whole number from 1 to {most}, not {typed!r}")
        return int(typed)

    return number


def label(typed: str) -> str:
    if len(text := one_line(typed)) > codes.MAX_LABEL:
        raise ArgumentTypeError(f"a label has at most {codes.MAX_LABEL} characters")
    return text


class Command(BaseCommand):
    help = "Open and close the beta gates, and make, list and revoke their codes."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_subparsers(dest="task", required=True).add_parser
        add("status", help="show which gates are closed")
        for task, meaning in (("close", "ask for a code"), ("open", "let everyone in")):
            add(task, help=meaning).add_argument("gate", type=str.lower, choices=Gate.Name.values)

        make = add("codes", help="print new codes, one a line")
        make.add_argument("--count", type=up_to(codes.MAX_BATCH), default=1, metavar="N")
        make.add_argument("--uses", type=up_to(codes.MAX_USES), default=1, metavar="N")
        make.add_argument(
            "--game",
            type=str.lower,
            choices=[name for name in Gate.Name.values if name != Gate.Name.SITE],
            help="open the site and this game only",
        )
        make.add_argument("--days", type=up_to(codes.MAX_DAYS), metavar="N", help="until expiry")
        make.add_argument("--label", type=label, default="", help="whom they are for")
        make.add_argument("--csv", action="store_true", help="print CSV, with links")

        show = add("list", help="show the codes, and who used each")
        show.add_argument("--label", type=label, help="only those with this label")
        show.add_argument("--csv", action="store_true", help="print CSV, with links")

        revoke = add("revoke", help="withdraw codes, and shut out those who used them")
        revoke.add_argument("typed", nargs="*", metavar="code", help="a code or its link")
        revoke.add_argument("--label", type=label, help="every code with this label")

    def handle(self, *args: Any, task: str, **options: Any) -> None:
        own_site.read()
        match task:
            case "codes":
                self.make(**options)
            case "list":
                self.show(**options)
            case "revoke":
                self.revoke(**options)
            case _:
                if task == "open" and (reason := gates.why_it_stays_closed(options["gate"])):
                    raise CommandError(reason)
                if task != "status":
                    gates.set_closed(options["gate"], task == "close")
                shut = gates.closed()
                for name in Gate.Name.values:
                    self.stdout.write(f"{name}: {'closed' if name in shut else 'open'}")

    def make(
        self, count: int, uses: int, game: str, days: int, label: str, csv: bool, **options: Any
    ) -> None:
        opens = [Gate.Name.SITE.value, game] if game else Gate.Name.values
        expires = timezone.now() + timedelta(days) if days else None
        made = codes.make(count, uses, opens, label, expires)
        if csv:
            self.export(BetaCode.objects.filter(pk__in=[code.pk for code in made]))
        else:
            self.stdout.write("\n".join(map(str, made)))

    def show(self, label: str | None, csv: bool, **options: Any) -> None:
        chosen = BetaCode.objects.all() if label is None else self.labelled(label)
        if csv:
            return self.export(chosen)
        if not chosen.exists():
            self.stderr.write("There are no codes. To make one: ludo beta codes")
        for code in export.with_holders(chosen).order_by("pk"):
            expiry = f"until {export.moment(code.expires)}" if code.expires else ""
            cells = (f"{code.state:7}", f"{code.used}/{code.uses}", "+".join(code.gates), expiry)
            holders = export.holders(code)
            rest = (code.label, holders and f"used by {holders}")
            self.stdout.write("  ".join(filter(None, (str(code), *cells, *rest))))
        return None

    def revoke(self, typed: list[str], label: str | None, **options: Any) -> None:
        if not typed and label is None:
            raise CommandError("Name the codes to revoke, or their --label.")
        wanted = {codes.read(each): each for each in typed}
        # A code that was typed with spaces arrives in pieces.
        if len(whole := codes.read(" ".join(typed))) == codes.LENGTH > max(map(len, wanted)):
            wanted = {whole: " ".join(typed)}
        chosen = BetaCode.objects.filter(code__in=wanted)
        if unknown := wanted.keys() - chosen.values_list("code", flat=True):
            listed = ", ".join(wanted[code] for code in sorted(unknown))
            raise CommandError(f"No such code: {listed}. Nothing was revoked.")
        if label is not None:
            chosen |= self.labelled(label)
        codes.revoke(chosen)
        for code in chosen.order_by("pk"):
            self.stdout.write(f"{code}  revoked")

    def labelled(self, label: str) -> QuerySet[BetaCode]:
        alike = [each for each in codes.labels(label) if names.key(each) == names.key(label)]
        if not alike:
            raise CommandError(f"No code has the label {label!r}.")
        return BetaCode.objects.filter(label__in=alike)

    def export(self, chosen: QuerySet[BetaCode]) -> None:
        self.stdout.write(export.as_csv(chosen, settings.LUDO_PUBLIC_URL), ending="")
