import { h } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { attempt } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { toggle } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { ensureName } from "./me.js";
import { onRelations, relations, setRelation } from "./relations.js";

/** @import {Person, Relation} from "../site/types.js" */

/**
 * Everything that one player can do about another.
 * @param {Person} person
 * @param {string | null} table the code of the table whose chat a report should carry
 */
export async function playerCard(person, table) {
  if (document.querySelector("[data-dialog=player]")) return;
  const errorBox = h("p", { class: "error", role: "alert" });
  let changing = Promise.resolve();
  let unanswered = 0;

  /** @type {(relation: Relation, label: string, hint: string) => HTMLElement} */
  const relationSwitch = (relation, label, hint) =>
    toggle({
      name: relation,
      label,
      hint,
      checked: false,
      onChange(on) {
        unanswered++;
        changing = changing.then(async () => {
          await attempt(async () => (await ensureName()) && setRelation(person.id, relation, on), {
            errorBox,
          });
          unanswered--;
          showRelations();
        });
      },
    });

  function showRelations() {
    if (unanswered) return;
    for (const input of body.querySelectorAll("input")) {
      input.checked = relations()[/** @type {Relation} */ (input.name)].includes(person.id);
    }
    const challenge = dialog.element.querySelector("button[value=challenge]");
    challenge?.toggleAttribute("disabled", relations().block.includes(person.id));
  }

  const body = h(
    "div",
    { class: "stack" },
    person.guest === true && h("p", { class: "muted" }, gettext("Playing as a guest.")),
    person.guest === false &&
      h(
        "p",
        null,
        h(
          "a",
          { href: `/players/${person.id}/`, target: table && "_blank" },
          icon("trophy"),
          " ",
          gettext("See their profile"),
        ),
      ),
    relationSwitch(
      "favourite",
      pgettext("verb", "Favourite"),
      gettext("A heart by their name, and they come first in the lobby."),
    ),
    relationSwitch("mute", gettext("Mute"), gettext("You get none of their messages.")),
    relationSwitch(
      "block",
      gettext("Block"),
      gettext("Mutes them too. They can't challenge you, or see or join your tables."),
    ),
    h("p", { class: "hint" }, gettext("Only you can see these choices. They are never told.")),
    errorBox,
  );
  const dialog = openDialog({
    name: "player",
    title: h("bdi", null, person.name),
    body,
    actions: [
      { label: gettext("Report"), value: "report", kind: "quiet danger" },
      { label: pgettext("verb", "Challenge"), value: "challenge", kind: "primary" },
    ],
  });
  showRelations();
  const stop = onRelations(showRelations);
  const choice = await dialog.closed;
  stop();
  if (choice === "challenge") (await import("../challenges/send.js")).challengePerson(person);
  if (choice === "report" && (await ensureName()))
    (await import("./report-dialog.js")).reportDialog(person, table);
}
