import { stayReachable } from "../site/reachable.js";
import { startSite } from "../site/start.js";

await startSite();
stayReachable();
