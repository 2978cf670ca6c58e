from argparse import ArgumentParser
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Updates the catalogs in locale/ from the source, compiles them and lists their faults."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("languages", nargs="*", help="such as de; all if none is named")
        parser.add_argument(
            "--check", action="store_true", help="change nothing, and fail if there is a fault"
        )

    def handle(self, *args: Any, languages: list[str], check: bool, **options: Any) -> None:
        if settings.FILES_DIR == settings.PACKAGE_DIR or not find_spec("babel"):
            raise CommandError("This needs a checkout, installed with: pip install -e '.[dev]'")
        from ludo_site.i18n import extraction, po_files, proofreading

        if unknown := set(languages) - set(po_files.LANGUAGES):
            known = ", ".join(po_files.LANGUAGES)
            raise CommandError(f"There are catalogs for {known}, not {', '.join(unknown)}.")
        total = 0
        for domain in po_files.DOMAINS:
            template = extraction.template(domain)
            for language in languages or po_files.LANGUAGES:
                if not check:
                    po_files.update(language, domain, template)
                    po_files.compile_mo(language, domain)
                faults = list(proofreading.faults(po_files.read(language, domain), template))
                total += len(faults)
                self.stdout.write(
                    f"{language} {domain}: {len(template)} strings, {len(faults)} to mend"
                )
                shown = faults if check or options["verbosity"] > 1 else faults[:5]
                for fault in shown:
                    self.stdout.write(f"  {fault}")
        if check and total:
            raise CommandError(f"{total} to mend.")
