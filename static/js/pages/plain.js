import { stayReachable } from "../network/reachable.js";
import { startSite } from "../site/start.js";
import { isKeptCopy } from "../site/visitor.js";

await startSite();
if (isKeptCopy) (await import("../offline/outage.js")).reloadWhenBack();
else stayReachable();
