import { reloadWhenBack } from "../offline/outage.js";
import "../settings/settings.js";

document.documentElement.dataset.loaded = "1";
reloadWhenBack();
