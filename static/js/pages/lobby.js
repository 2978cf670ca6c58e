import { offerCodeBox } from "../lobby/code-box.js";
import { showConnection } from "../lobby/connection-dialogs.js";
import { updateList } from "../lobby/live-list.js";
import { offerQuickPlayChoice } from "../lobby/quick-play.js";
import { challengeButton, personRow, tableRow } from "../lobby/rows.js";
import { offerWaysToPlay } from "../lobby/ways-to-play.js";
import { Line } from "../network/socket.js";
import { askName, me, onMe } from "../people/me.js";
import { nameTag, plainName, playerId } from "../people/names.js";
import { onRelations, relations } from "../people/relations.js";
import { find, readJson } from "../site/dom.js";
import { number } from "../site/i18n.js";
import { startSite } from "../site/start.js";
import { listTournaments } from "../tournaments/list.js";
import { onPress } from "../ui/attempt.js";

/** @import {Listing, Named, Person} from "../site/types.js" */

const MOST_LISTED = 200;

/** Both keep the order of arrival, so that a row doesn't jump away from under a finger.
 * @type {Map<string, Listing>} */
const tables = new Map();
/** @type {Map<string, Person>} */
const people = new Map();
let online = 0;

/** @template T @param {T[]} items @param {(item: T) => boolean} isFavourite */
const favouritesFirst = (items, isFavourite) =>
  [...items].sort((a, b) => Number(isFavourite(b)) - Number(isFavourite(a)));

/** @param {Named} entry */
const isFavourite = (entry) => relations().favourite.includes(playerId(entry) ?? "");

/** @returns {(entry: Named) => Named[]} everyone in the lobby who has that entry's name */
function findNamesakes() {
  /** @type {Map<string, Named[]>} */
  const byName = new Map();
  const seated = [...tables.values()].flatMap((table) => table.seats);
  for (const entry of [me(), ...people.values(), ...seated]) {
    if (entry && playerId(entry))
      byName.set(plainName(entry), [...(byName.get(plainName(entry)) ?? []), entry]);
  }
  return (entry) => byName.get(plainName(entry)) ?? [];
}

function draw() {
  const namesakes = findNamesakes();
  const sorted = favouritesFirst([...tables.values()], (table) => table.seats.some(isFavourite));
  const open = sorted.filter((table) => table.status === "waiting");
  const running = sorted.filter((table) => table.status === "playing");
  /** @param {Listing} table */
  const tableItem = (table) => ({
    key: table.code,
    version: JSON.stringify([
      table,
      me()?.id,
      table.seats.map((seat) => nameTag(seat, namesakes(seat))),
    ]),
    draw: () => tableRow(table, namesakes),
  });
  updateList(find("#open-tables"), open.map(tableItem));
  updateList(find("#running-tables"), running.map(tableItem));
  updateList(
    find("#people-online"),
    favouritesFirst([...people.values()], isFavourite).map((person) => {
      const among = namesakes(person);
      const blocked = relations().block.includes(person.id);
      return {
        key: person.id,
        version: JSON.stringify([person, blocked, nameTag(person, among)]),
        draw: () => personRow(person, among, !blocked && challengeButton(person, among)),
      };
    }),
  );
  find("#no-tables").hidden = open.length > 0;
  find("#running").hidden = running.length === 0;
  find("#nobody").hidden = people.size > 0;
  // The server's count includes the reader, so it only serves once the list is cut short.
  find("#online-count").textContent = number(people.size < MOST_LISTED ? people.size : online);
  find("#online-count").hidden = people.size === 0;
}

/** @param {{tables: Listing[], people: Person[], online: number, tables_gone?: string[], people_gone?: string[]}} frame */
function apply(frame) {
  for (const code of frame.tables_gone ?? []) tables.delete(code);
  for (const id of frame.people_gone ?? []) people.delete(id);
  for (const table of frame.tables) tables.set(table.code, table);
  for (const person of frame.people) people.set(person.id, person);
  online = frame.online;
  draw();
}

function connect() {
  const line = new Line("/ws/v1/lobby");
  showConnection(line);
  line.on("lobby", (frame) => {
    tables.clear();
    people.clear();
    apply(frame);
  });
  line.on("changes", apply);
  onRelations(draw);
}

function offerName() {
  find("#unnamed").hidden = Boolean(me()?.named);
}

listTournaments(readJson("tournaments-boot"));
const started = startSite();
offerWaysToPlay(started);
offerCodeBox(started);
offerQuickPlayChoice(find("#quick-wish"));
onPress(find("#unnamed button"), askName);
onMe(offerName);
await started;

// Without cookies the server would only refuse, and the notice says it better.
if (find("#cookies-off").hidden) connect();
else find("#connection").hidden = true;
