// Fetches the page's data, runs the page's module, waits for whatever that awaits, and then switches the controls on.
// Only a page's own module may await at its top level: Safari before 27 fails when several modules import one that does.

import { ApiError, call, saveWaitingPreferences } from "./api.js";
import { find } from "./dom.js";
import { addressWith, host, query } from "./host.js";
import { KEPT_PAGE, preferences, setPageData } from "./page.js";

const root = document.documentElement;

function linkLanguages() {
  for (const link of document.querySelectorAll("a")) {
    if (!link.hreflang) continue;
    const update = () => link.setAttribute("href", addressWith({ lang: link.hreflang }));
    update();
    link.addEventListener("click", update); // The page may have rewritten its address since.
  }
}

/** The language that the address asks for is stored by now. Left there, it would be chosen again by Back or a reload. */
function dropAskedLanguage() {
  const rest = query();
  if (!rest.has("lang")) return;
  rest.delete("lang");
  host.rewrite(host.address().replace(/\?[^#]*/, String(rest) && `?${rest}`), host.state());
}

/** Only a page that draws cards needs a deck. */
async function loadDeck() {
  if (preferences.deck !== "traditional" || !document.querySelector("#script[data-cards]")) return;
  const { useDeck } = await import("../cards/card.js");
  await useDeck(preferences.deck);
}

/**
 * A page that has to open without signal leaves its data in the browser.
 * @param {string} address
 * @returns {Promise<import("./types.js").OpenedPage>}
 */
async function openPage(address) {
  try {
    return await call("open_page", { address });
  } catch (error) {
    const isOffline = error instanceof ApiError && error.code === "unreachable";
    const kept = isOffline && JSON.parse(localStorage.getItem(KEPT_PAGE) ?? "null");
    if (kept?.path !== address.split("?")[0]) throw error;
    return { moved_to: null, preferences: kept.preferences, data: kept.data };
  }
}

async function boot() {
  if (root.dataset.state === "too-old") return;
  dropAskedLanguage();
  linkLanguages();
  const [address, fragment] = host.address().split("#");
  const page = await openPage(address);
  if (page.moved_to !== null) return host.go(page.moved_to + (fragment ? `#${fragment}` : ""), { replace: true });
  Object.assign(preferences, page.preferences);
  saveWaitingPreferences();
  root.toggleAttribute("data-four-colours", Boolean(preferences.four_colours));
  setPageData(page.data);
  await loadDeck();
  const script = document.getElementById("script");
  if (script instanceof HTMLLinkElement) await import(script.href);
  find("#page").removeAttribute("disabled");
  root.dataset.state = "ready";
  dispatchEvent(new Event("ready"));
}

boot().catch((error) => {
  const isRefused = error instanceof ApiError && error.code !== "unreachable";
  root.dataset.state = isRefused ? "refused" : "failed";
  if (isRefused) find("#refusal").textContent = error.message;
  if (!(error instanceof ApiError)) throw error;
});
