import "@fontsource-variable/outfit/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "solid-js/web";
import { App } from "./app.tsx";
import { loadLanguage } from "./language/choice.ts";
import { languageTrouble, notify } from "./notices.ts";

// English is in the page already, so a language that does not load stops nothing.
loadLanguage()
  .catch(() => notify(languageTrouble))
  .then(() => render(App, document.body));

// The worker fetches the rest of the app for offline use. Where it is not allowed, play goes on.
if (import.meta.env.PROD) {
  addEventListener("load", () => navigator.serviceWorker?.register("./sw.js").catch(() => {}));
}
