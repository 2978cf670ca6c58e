import { stayReachable } from "../network/reachable.js";
import { startSite } from "../site/start.js";

await startSite();
stayReachable();
