// Whose turn it is and what has just happened, on the screen and for screen readers.

import { h } from "../site/dom.js";
import { format, gettext, number } from "../site/i18n.js";
import { seatMark } from "../ui/icons.js";
import { markNames } from "./mark-names.js";
import {
  describeAction,
  describeChoices,
  describePosition,
  describeTeams,
  headline,
  nowHelps,
  timerPlayed,
} from "./narration.js";
import { stalemate, whyAgain, whyForced, whyPassed } from "./reasons.js";

/** @import { Hold } from "./moments.js" */
/** @import { View } from "./view.js" */

/** How long a note that matters to me holds its place against other players' news. */
const READING_MS = 4000;
const ANNOUNCEMENTS_KEPT = 6;

export class Status {
  #headline = h("p", { class: "status-headline" });
  #note = h("p", { class: "status-note" });
  #announcer = h("div", { class: "sr-only announcer", "aria-live": "polite" });
  /** @type {View | null} */
  #view = null;
  #shown = "";
  #heldUntil = 0;
  #nextNote = 0;
  element = h("div", { class: "game-status" }, this.#headline, this.#note, this.#announcer);

  /** @param {View} view */
  showTurn(view) {
    this.#head(view, view.turn === null ? view.winners : [view.turn], headline(view));
  }

  /** Gives the headline to what has just landed. @param {View} view @param {Hold} hold */
  exclaim(view, { seat, kind }) {
    this.#head(view, [seat], exclamation(kind));
  }

  /** @param {View} view @param {number[]} seats Whose shapes go with it. @param {string} text */
  #head(view, seats, text) {
    this.#view = view;
    if (this.#shown === `${seats} ${text}`) return;
    this.#shown = `${seats} ${text}`;
    this.#headline.replaceChildren(
      h(
        "span",
        { class: "status-marks" },
        seats.map((seat) => seatMark(view.paint(seat))),
      ),
      h("span", {}, markNames(view, text)),
    );
  }

  /** Tells of the newest action. @param {View} view */
  report(view) {
    const { last } = view.state;
    const sentences = last
      ? news(view)
      : describeTeams(view).slice(0, view.mine.length === 1 ? 1 : 3);
    const own = view.playsHere(last?.seat);
    const duty = whyForced(view) || (last && nowHelps(view, last));
    const matters =
      duty || last?.stalemate || last?.by === "timer" || (own && last?.action === "pass");
    // The die already tells of a roll, and the board of a plain move.
    const plain = last?.action === "roll" || (last?.action === "move" && sentences.length > 1);
    const text = (plain && last.captures == null ? sentences.slice(1) : sentences).join(" ");

    clearTimeout(this.#nextNote);
    const wait = this.#heldUntil - performance.now();
    if (own || last?.stalemate || view.turn === null || wait <= 0)
      this.#write(text, Boolean(matters));
    else this.#nextNote = setTimeout(() => this.#write(text, Boolean(matters)), wait);

    const turnChanged = last?.seat !== view.turn;
    const prompt = view.myTurn || turnChanged ? [headline(view)] : [];
    this.announce([...sentences, ...prompt, ...describeChoices(view)]);
  }

  /** An answer to something that the player asked. @param {string} text */
  answer(text) {
    clearTimeout(this.#nextNote);
    this.#write(text, true);
    this.announce([text]);
  }

  /** @param {View} view */
  readPosition(view) {
    this.announce([...describePosition(view), headline(view), ...describeChoices(view)]);
  }

  /** Each is added, not swapped in, so that quick turns don't cut each other off. @param {string[]} sentences */
  announce(sentences) {
    this.#announcer.append(h("p", {}, sentences.join(" ")));
    if (this.#announcer.children.length > ANNOUNCEMENTS_KEPT) this.#announcer.firstChild?.remove();
  }

  /** @param {string} text @param {boolean} matters */
  #write(text, matters) {
    this.#note.replaceChildren(...(this.#view ? markNames(this.#view, text) : [text]));
    this.#note.classList.toggle("matters", matters);
    this.#heldUntil = matters ? performance.now() + READING_MS : 0;
  }
}

/** @param {Hold["kind"]} kind */
const exclamation = (kind) =>
  ({
    capture: gettext("Captured!"),
    enter: gettext("Out of the yard!"),
    finish: gettext("Made it!"),
    third_six: gettext("Three sixes!"),
    pass: gettext("No move"),
  })[kind];

/** The newest action, then whatever needs explaining about it. @param {View} view */
function news(view) {
  const { last } = view.state;
  if (!last) return [];
  const passed = last.action === "pass";
  const rolled = format(gettext("You rolled %(roll)s and can't move."), {
    roll: number(last.roll ?? 0),
  });
  return [
    passed && view.isMe(last.seat) ? rolled : describeAction(view, last),
    last.by === "timer" && last.seat != null ? timerPlayed(view, last.seat) : "",
    ...(passed && view.playsHere(last.seat) ? whyPassed(view, last) : []),
    last.stalemate ? stalemate() : "",
    whyForced(view),
    nowHelps(view, last),
    view.turn === null ? "" : whyAgain(view, last),
  ].filter(Boolean);
}
