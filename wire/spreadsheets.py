"""CSV that a spreadsheet opens in any script, with nothing in it that it would run."""

import csv
import io
import re
from collections.abc import Iterable

# Where the decimal mark is a comma, a spreadsheet starts a new cell after each semicolon.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    sheet = io.StringIO()
    sheet.write("\ufeff")
    writer = csv.writer(sheet, quoting=csv.QUOTE_ALL)
    writer.writerows([FORMULA.sub(r"\1'", str(cell)) for cell in row] for row in rows)
    return sheet.getvalue()
