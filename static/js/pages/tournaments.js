import { offerCodeBox } from "../lobby/code-box.js";
import { stayReachable } from "../network/reachable.js";
import { find, readJson } from "../site/dom.js";
import { startSite } from "../site/start.js";
import { offerForm } from "../tournaments/form.js";
import { listTournaments } from "../tournaments/list.js";

const boot = readJson("tournaments-boot");

listTournaments(boot);
const started = startSite();
offerForm(find("#tournament-form"), { staff: boot.staff, started });
offerCodeBox(started);
await started;
stayReachable();
