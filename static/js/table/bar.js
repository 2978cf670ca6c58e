import { games } from "../site/catalogue.js";
import { find } from "../site/dom.js";
import { format, gettext, ngettext, number } from "../site/i18n.js";
import { variantName } from "../site/words.js";
import { redraw } from "../ui/buttons.js";
import { amSeated } from "./players.js";

/** @import { Table } from "./table.js" */
/** @import { State, TableBoot } from "./types.js" */

/**
 * The bar above the table: its name, the number of watchers, and the menu.
 * @param {Table} table
 * @param {TableBoot} boot
 */
export function mountBar(table, boot) {
  find("#menu-button").addEventListener("click", async () => {
    const { openMenu } = await import("./menu.js");
    openMenu(table, boot);
  });

  table.on("state", (/** @type {State} */ state) => {
    const { variant, watchers: count } = state;
    if (variant !== table.previous?.variant) document.title = games[variant].title;
    const words = format(
      ngettext("%(count)s person is watching", "%(count)s people are watching", count),
      { count },
    );
    const game = variantName(variant);
    const watching = format(gettext("Watching: %(game)s"), { game });
    if (!state.tournament) redraw(find("#table-name"), new Text(amSeated(state) ? game : watching));
    find("#watchers").hidden = count === 0;
    find("#watchers").title = words;
    find("#watcher-count").textContent = number(count);
    find("#watcher-words").textContent = words;
  });
}
