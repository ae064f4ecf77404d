import "./theme.css";
import { createBrowserHistory } from "history";
import { StrictMode, startTransition } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { catchInstallPrompt } from "./data/offline/install-prompt.ts";
import { phoneStorage } from "./data/sync/phone-storage.ts";
import { App } from "./home/shell/app.tsx";
import { Router } from "./kit/router.tsx";
import { watchTaps } from "./kit/second-tap.ts";

const root = document.getElementById("root") as HTMLElement;
const app = (
  <StrictMode>
    <Router history={createBrowserHistory()}>
      <App />
    </Router>
  </StrictMode>
);

/** The build draws a page as a stranger sees it. */
const drawnForUs = root.dataset.drawn === location.pathname && phoneStorage.keys().length === 0;

function start(): void {
  if (drawnForUs) hydrateRoot(root, app);
  else createRoot(root).render(app);
}

watchTaps();
catchInstallPrompt();
if (!drawnForUs) root.replaceChildren();
// In a task of its own and as a transition, the first render never holds up a slow phone for long.
setTimeout(() => startTransition(start));
