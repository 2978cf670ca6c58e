/** A round's tables, each as a race between its people. */

import { updateList } from "../lobby/live-list.js";
import { face } from "../people/faces.js";
import { me } from "../people/me.js";
import { colourOf } from "../site/colours.js";
import { find, h, setText } from "../site/dom.js";
import { gettext, locale, number } from "../site/i18n.js";
import { seatName } from "../site/words.js";
import { icon } from "../ui/icons.js";
import { tableName } from "./words.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { Match, MatchSeat } from "./types.js" */

const percent = new Intl.NumberFormat(locale, { style: "percent" });

/**
 * Best first once there are places, and without those who were removed.
 * @param {Tournament} tournament
 * @param {MatchSeat[]} seats
 */
export const peopleAt = (tournament, seats) =>
  seats
    .filter(({ player }) => !tournament.overview.removed.includes(player))
    .sort((a, b) => (a.place ?? 9) - (b.place ?? 9));

/** @param {MatchSeat} seat */
export const earned = ({ points }) =>
  points !== null && h("strong", { class: "earned", dir: "ltr" }, `+${number(points)}`);

/** @param {string} symbol @param {string} meaning */
const sign = (symbol, meaning) =>
  h("span", { role: "img", "aria-label": meaning, title: meaning }, icon(symbol));

/** What stands beside a name. @param {Match["status"]} status @param {MatchSeat} seat */
function news(status, seat) {
  if (status === "waiting")
    return [
      seat.online ? sign("check", gettext("At the table")) : sign("clock", gettext("Not here yet")),
    ];
  if (!seat.came)
    return [
      h("small", null, status === "over" ? gettext("Did not come") : gettext("Not here yet")),
    ];
  if (status === "over") return [seat.place === 1 && icon("trophy"), earned(seat)];
  return [
    !seat.online && sign("offline", gettext("Offline")),
    h("span", { class: "lane-track" }, h("i"), h("span", { class: "sr-only" })),
  ];
}

/** @param {Tournament} tournament @param {Match} match @param {MatchSeat} seat */
const lane = (tournament, { status }, seat) =>
  h(
    "li",
    {
      class: (status === "waiting" ? seat.online : seat.came) ? "lane" : "lane absent",
      "data-colour": seat.colour ? colourOf(seat) : null,
      "data-player": seat.player,
    },
    face(tournament.lineOf(seat.player) ?? {}, seat.place === 1 ? "happy" : "calm"),
    h("bdi", null, seatName(seat)),
    news(status, seat),
  );

/** @param {Match} match */
function wayIn({ number, status, url, game, players }) {
  const about = { class: "button quiet small", "aria-describedby": `table-${number}` };
  if (status === "over")
    return game && h("a", { ...about, href: `/games/${game}/` }, icon("play"), gettext("Replay"));
  if (players.includes(me()?.id ?? "")) return h("a", { ...about, href: url }, gettext("My table"));
  return h("a", { ...about, href: url }, icon("eye"), gettext("Watch"));
}

/**
 * @param {HTMLElement} list
 * @param {Tournament} tournament
 * @param {Match[]} matches
 * @param {{links: boolean}} how
 */
export function drawMatches(list, tournament, matches, { links }) {
  const items = matches.map((match) => {
    const seats = peopleAt(tournament, match.seats);
    // Progress is left out, so that a bar stays and slides.
    const steady = seats.map((seat) => ({ ...seat, progress: null }));
    return {
      key: match.code,
      version: JSON.stringify([match.status, steady, me()?.id]),
      draw: () =>
        h(
          "li",
          { class: "match", "data-status": match.status },
          h(
            "div",
            { class: "match-head" },
            h(links ? "h3" : "h2", { id: `table-${match.number}` }, tableName(match.number)),
            links ? wayIn(match) : match.status === "over" && icon("flag"),
          ),
          h(
            "ul",
            { class: "plain-list" },
            seats.map((seat) => lane(tournament, match, seat)),
          ),
        ),
    };
  });
  updateList(list, items);
  for (const { player, progress } of matches.flatMap((match) => match.seats)) {
    const track = list.querySelector(`[data-player="${player}"] .lane-track`);
    if (!(track instanceof HTMLElement)) continue;
    track.style.setProperty("--progress", `${progress ?? 0}%`);
    setText(find(".sr-only", track), percent.format((progress ?? 0) / 100));
  }
}
