import { batch, createSignal } from "solid-js";

/** The address after the `#`, as in `#/screen/id?query`. The play screen's name is empty. */
export interface Route {
  readonly screen: string;
  readonly id: string;
  readonly query: string;
}

const [address, setAddress] = createSignal("#/");
const [menu, setMenu] = createSignal(false);
arrive();
addEventListener("hashchange", arrive);

/** Where the player is. The menu lies over that place, so opening it does not change this. */
export function route(): Route {
  return parseRoute(address());
}

/** Whether the menu is open. The screen beneath it is hidden, and keeps its state. */
export const inMenu = menu;

/** Goes to a screen, as following a link would. */
export function navigate(hash: string): void {
  location.hash = hash;
}

/** Opens the menu, or goes back to the screen beneath it. */
export function toggleMenu(): void {
  navigate(menu() ? address() : "#/menu");
}

/** Goes to a screen in place of this one, so that Back and Reload do not return here. */
export function redirect(hash: string): void {
  if (!menu()) history.replaceState(null, "", hash);
  setAddress(hash);
}

function arrive(): void {
  const hash = location.hash || "#/";
  batch(() => setMenu(parseRoute(hash).screen === "menu") || setAddress(hash));
}

function parseRoute(hash: string): Route {
  const [, screen = "", id = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen, id, query };
}
