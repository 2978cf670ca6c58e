import { updateList } from "../lobby/live-list.js";
import { personRow } from "../lobby/rows.js";
import { stayReachable } from "../network/reachable.js";
import { onRelations, relations, setRelation } from "../people/relations.js";
import { find, readJson } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { startSite } from "../site/start.js";
import { actionButton } from "../ui/buttons.js";

/** @import {Person, Relation} from "../site/types.js" */

/** @type {Record<Relation | "recent", Person[]>} */
const lists = readJson("people-boot");
const everyone = [
  ...new Map(
    Object.values(lists)
      .flat()
      .map((person) => [person.id, person]),
  ).values(),
];
/** @type {[Relation, string][]} */
const REMOVALS = [
  ["favourite", pgettext("from the favourites", "Remove")],
  ["mute", gettext("Unmute")],
  ["block", gettext("Unblock")],
];

/** Someone taken off a list stays on the page, struck out, so that it can be undone.
 * @param {Person} person @param {Relation} relation @param {boolean} listed @param {string} removal */
function relationRow(person, relation, listed, removal) {
  const nameId = `${relation}-${person.id}`;
  const label = listed ? removal : gettext("Undo");
  const change = () => setRelation(person.id, relation, !listed);
  const button = actionButton("small", label, change, { "aria-describedby": nameId });
  const row = personRow(person, everyone, button);
  find(".name", row).id = nameId;
  row.classList.toggle("removed", !listed);
  return row;
}

/** @param {string} name @param {Parameters<typeof updateList>[1]} items */
function drawSection(name, items) {
  updateList(find(`#${name} ul`), items);
  find(`#${name} .nobody`).hidden = items.length > 0;
}

function draw() {
  drawSection(
    "recent",
    lists.recent.map((person) => ({
      key: person.id,
      version: "",
      draw: () => personRow(person, everyone, false),
    })),
  );
  for (const [relation, removal] of REMOVALS) {
    const ids = relations()[relation];
    const shown = lists[relation];
    shown.push(
      ...everyone.filter(({ id }) => ids.includes(id) && !shown.some((other) => other.id === id)),
    );
    drawSection(
      relation,
      shown.map((person) => {
        const listed = ids.includes(person.id);
        return {
          key: person.id,
          version: String(listed),
          draw: () => relationRow(person, relation, listed, removal),
        };
      }),
    );
  }
}

draw();
onRelations(draw);
await startSite();
stayReachable();
