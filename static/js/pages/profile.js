import { showLocalDates } from "../site/local-dates.js";
import { showHearts } from "../site/people.js";
import { stayReachable } from "../site/reachable.js";
import { startSite } from "../site/start.js";

showLocalDates();
showHearts();
await startSite();
stayReachable();

const button = document.getElementById("player-card");
button?.addEventListener("click", async () => {
  const { playerCard } = await import("../site/player-card.js");
  const { id = "", name = "" } = button.dataset;
  playerCard({ id, name, guest: false }, null);
});
