import { Refusal } from "../network/api.js";
import { settingsSaved } from "../settings/settings.js";
import { games } from "../site/catalogue.js";
import { find, h } from "../site/dom.js";
import { format, gettext, number } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { onSubmit } from "../ui/attempt.js";
import { openDialog } from "../ui/dialog.js";
import { segments, setChoice } from "../ui/fields.js";
import { boardFor, mostPlayers, namedGame, onOffer } from "./fit.js";
import { gameField } from "./game-field.js";
import { lengthNote } from "./length.js";
import { oneScreen } from "./one-screen.js";
import { rememberOptions, usualOptions } from "./remembered.js";
import { rulesField } from "./rules-field.js";
import { computersOnly, someComputers } from "./seats.js";
import { timeLimitField, timerField } from "./time-fields.js";

/** @import {Mode} from "./remembered.js" */
/** @import {Options} from "../site/types.js" */

const PLAYERS = [2, 3, 4, 5, 6].filter((count) => count <= mostPlayers);

/** @param {Mode} mode */
const layoutOf = (mode) =>
  ({
    public: {
      title: gettext("Open a table"),
      confirm: gettext("Open the table"),
      timer: true,
      seats: someComputers,
    },
    friends: {
      title: gettext("Play with friends"),
      confirm: gettext("Get the link"),
      timer: true,
      seats: someComputers,
    },
    computer: {
      title: gettext("Play the computer"),
      confirm: gettext("Start the game"),
      timer: false,
      seats: computersOnly,
    },
    screen: {
      title: gettext("Play on this screen"),
      confirm: gettext("Start the game"),
      timer: false,
      seats: oneScreen,
    },
    challenge: {
      title: gettext("Challenge to a game"),
      confirm: gettext("Send the challenge"),
      timer: true,
      seats: null,
    },
    edit: { title: gettext("Table options"), confirm: gettext("Save"), timer: true, seats: null },
    tournament: {
      title: gettext("Table options"),
      confirm: gettext("Save"),
      timer: true,
      seats: null,
    },
  })[mode];

/** Says that the number of players has changed the game. @param {string} picked @param {string} variant */
function whyAnotherGame(picked, variant) {
  if (namedGame(variant) === picked) return "";
  return format(gettext("%(picked)s is for up to four, so this is %(game)s on a six-arm board."), {
    picked: variantName(picked),
    game: variantName(namedGame(variant)),
  });
}

/**
 * Ask for a table's options, and remember them for next time.
 * @param {object} request
 * @param {Mode} request.mode
 * @param {Partial<Options> | null} [request.initial]
 * @param {string} [request.title]
 * @param {(options: Options) => Promise<unknown>} [request.use] runs before the form closes, so that a refusal loses nothing. With `false` the form stays too
 * @returns {Promise<Options | null>}
 */
export async function chooseOptions({ mode, initial, title, use }) {
  const layout = layoutOf(mode);
  const start = onOffer({ ...usualOptions(mode), ...initial });
  let { players, turn_seconds, minutes = null } = start;
  /** The game that was asked for, which comes back when the players fit its board again. */
  let picked = namedGame(start.variant);
  let seatsDrawn = "";
  const variant = () => boardFor(picked, players);
  const inTeams = () => rules.read(variant(), players).includes("teams");

  const game = gameField(pickGame);
  const rules = rulesField(start.house_rules, draw, mode === "tournament" ? ["teams"] : []);
  const seats = layout.seats?.(start);
  const length = lengthNote();
  const playersBox = segments({
    name: "players",
    legend: mode === "tournament" ? gettext("Players at each table") : gettext("Players"),
    choices: PLAYERS.map((count) => [count, number(count)]),
    value: players,
    onChange: pickPlayers,
  });
  const note = h("p", { class: "option-note", role: "status" });
  const seatsBox = h("div", { class: "stack option-part" });
  const errorBox = h("p", { class: "error", role: "alert" });

  /** @param {string} choice */
  function pickGame(choice) {
    picked = choice;
    const tooMany = namedGame(variant()) !== picked;
    if (tooMany) players = games[picked].seats;
    note.textContent = tooMany
      ? format(gettext("%(game)s is for up to four players."), { game: variantName(picked) })
      : "";
    draw();
  }

  /** @param {number} choice */
  function pickPlayers(choice) {
    players = choice;
    note.textContent = whyAnotherGame(picked, variant());
    draw();
  }

  function draw() {
    game.draw(variant());
    rules.draw(variant(), players);
    setChoice(playersBox, players);
    const seating = `${players} ${inTeams()}`;
    if (seats && seating !== seatsDrawn)
      seatsBox.replaceChildren(...seats.draw(players, inTeams()));
    seatsDrawn = seating;
  }

  function showLength() {
    length.show({ computers: start.computers, ...read() });
  }

  /** @returns {Options} */
  function read() {
    const house_rules = rules.read(variant(), players);
    const common = {
      variant: variant(),
      players,
      turn_seconds,
      house_rules,
      minutes,
      fit_board: true,
    };
    return mode === "edit"
      ? common
      : { ...common, private: mode !== "public", ...seats?.read(players, inTeams()) };
  }

  async function submit() {
    const options = read();
    if (options.computers?.length === players)
      throw new Refusal("bad_request", gettext("At least one colour needs a person."));
    await settingsSaved();
    if ((await use?.(options)) === false) return;
    await rememberOptions(mode, options);
    dialog.close("chosen");
  }

  const form = h(
    "form",
    { class: "stack options", id: "options-form", onchange: showLength },
    game.element,
    mode !== "challenge" && playersBox,
    note,
    game.sizes,
    rules.inView,
    seatsBox,
    layout.timer &&
      timerField(turn_seconds, (choice) => {
        turn_seconds = choice;
      }),
    mode !== "public" &&
      mode !== "tournament" &&
      timeLimitField(minutes, (choice) => {
        minutes = choice;
      }),
    rules.fold,
    errorBox,
  );
  draw();
  showLength();
  onSubmit(form, submit, errorBox);
  const dialog = openDialog({
    name: "options",
    title: title ?? layout.title,
    body: form,
    actions: [{ label: layout.confirm, kind: "primary", submits: form.id }],
  });
  find(".dialog-actions", dialog.element).prepend(length.element);
  return (await dialog.closed) === "chosen" ? read() : null;
}
