import "./composer.js";
import "./controls.js";
import "./creation.js";
import "./drawer.js";
import "./filters.js";
import "./forms.js";
import "./ordering.js";
import "./quick_npcs.js";
import "./rows.js";
import "./spend.js";
import "./stream.js";
import "./tabs.js";
import "./taps.js";
import { restoreDrafts } from "./drafts.js";

restoreDrafts();
