import { locale } from "./i18n.js";

/** The server writes dates in UTC, since only the browser knows the reader's time zone. */
export function showLocalDates() {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  for (const time of document.querySelectorAll("time")) {
    time.textContent = dates.format(new Date(time.dateTime));
  }
}
