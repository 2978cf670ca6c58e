// A make-believe terminal. It prints lines and runs nothing.

import { addStylesheet } from "../help/stylesheet.js";
import { me } from "../people/me.js";
import { find, h, readJson } from "../site/dom.js";
import { format, gettext } from "../site/i18n.js";
import { rain } from "./rain.js";

const MAX_LINES = 200;

/** @type {Record<string, () => string>} */
const ANSWERS = {
  help: () =>
    format(gettext("Commands: %(commands)s"), {
      commands: [...Object.keys(ANSWERS), "clear", "exit"].join(", "),
    }),
  whoami: () => (me()?.named && me()?.name) || gettext("A piece that dreams of being a player."),
  ls: () => "yard/  stars/  centre/  lost-sixes.txt",
  cat: () => gettext("All the sixes you ever needed are here. They came one turn too late."),
  roll: () => String(1 + Math.floor(Math.random() * 6)),
  sudo: () => gettext("Nice try. Even root needs a 6 to leave the yard."),
  red: () => gettext("You take the red piece, and see how far the board really goes."),
  blue: () => gettext("You take the blue piece, and wake up back in your yard."),
};

export async function openTerminal() {
  await addStylesheet(find("meta[name=terminal-styles]").getAttribute("content") ?? "");
  if (document.querySelector(".terminal")) return;
  const site = readJson("boot").site_name;
  const prompt = `root@${site.toLowerCase().replace(/\s+/g, "-")}:`;
  const log = h("div", { role: "log" });
  const input = h("input", {
    "aria-label": gettext("Command"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 80,
    autofocus: true,
  });
  const canvas = h("canvas", { "aria-hidden": "true" });
  const close = h("button", { type: "button", onclick: () => terminal.close() }, gettext("Close"));
  const form = h("form", { onsubmit: run }, h("label", null, h("bdi", null, prompt), input));
  const terminal = h(
    "dialog",
    { class: "terminal", dir: "ltr", "data-dialog": "terminal", "aria-label": gettext("Terminal") },
    canvas,
    h("div", { class: "terminal-screen" }, log, form),
    close,
  );

  /** @param {string} line */
  function print(line) {
    log.append(h("p", { dir: "auto" }, line));
    if (log.children.length > MAX_LINES) log.firstChild?.remove();
    input.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  function run(event) {
    event.preventDefault();
    const [command] = input.value.trim().toLowerCase().split(/\s+/);
    print(`${prompt} ${input.value}`);
    input.value = "";
    if (command === "exit") terminal.close();
    else if (command === "clear") log.replaceChildren();
    else if (Object.hasOwn(ANSWERS, command)) print(ANSWERS[command]());
    else if (command) print(format(gettext("%(command)s: no such command"), { command }));
  }

  terminal.addEventListener("close", () => terminal.remove());
  document.body.append(terminal);
  terminal.showModal();
  print(format(gettext("Welcome to the other side of %(site)s."), { site }));
  print(
    format(gettext("Type %(command)s to look around. Escape takes you back."), { command: "help" }),
  );
  rain(canvas);
}
