// The modules that every scripted page loads.
import "./composer.js";
import "./controls.js";
import "./creation.js";
import "./drawer.js";
import "./faces.js";
import "./filters.js";
import "./forms.js";
import "./ordering.js";
import "./portraits.js";
import "./quick_npcs.js";
import "./rows.js";
import "./shown.js";
import "./spend.js";
import "./stream.js";
import "./tabs.js";
import "./taps.js";
import "./unread.js";
import "./uploads.js";
import "./viewer.js";
import { restoreDrafts } from "./drafts.js";

restoreDrafts();
