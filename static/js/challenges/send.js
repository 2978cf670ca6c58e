import { api } from "../network/api.js";
import { ensureName } from "../people/me.js";
import { format, gettext } from "../site/i18n.js";

/** @import {Person} from "../site/types.js" */

/** The ids of the challenges that this tab sent. */
export const sentHere = new Set();

/** Choose options and send them, then show the challenge while it waits.
 * @param {Person} person */
export async function challengePerson(person) {
  const [named, { chooseOptions }] = await Promise.all([
    ensureName(),
    import("../options/form.js"),
  ]);
  if (!named) return;
  let table = "";
  await chooseOptions({
    mode: "challenge",
    title: format(gettext("Challenge %(name)s"), { name: person.name }),
    async use(options) {
      const sent = await api("POST", "/api/v1/challenges", { player: person.id, options });
      table = sent.url ?? "";
      if (table) return;
      sentHere.add(sent.id);
      dispatchEvent(new CustomEvent("challenge-sent", { detail: sent }));
    },
  });
  if (table) location.assign(table);
}
