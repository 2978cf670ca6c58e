import { stayReachable } from "../network/reachable.js";
import { showHearts } from "../people/names.js";
import { showLocalDates } from "../site/local-dates.js";
import { startSite } from "../site/start.js";

showLocalDates();
showHearts();
await startSite();
stayReachable();

const button = document.getElementById("player-card");
button?.addEventListener("click", async () => {
  const { playerCard } = await import("../people/player-card.js");
  const { id = "", name = "" } = button.dataset;
  playerCard({ id, name, guest: false }, null);
});
