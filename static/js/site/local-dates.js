/** The server writes dates in UTC, since only the browser knows the reader's time zone. */
export function showLocalDates() {
  const { lang } = document.documentElement;
  const dates = new Intl.DateTimeFormat(lang === "en" ? "en-GB" : lang, { dateStyle: "medium" });
  for (const time of document.querySelectorAll("time")) {
    time.textContent = dates.format(new Date(time.dateTime));
  }
}
