import { createSignal } from "solid-js";

/** The address after the `#`, as in `#/screen/id?query`. The play screen's name is empty. */
export interface Route {
  readonly screen: string;
  readonly id: string;
  readonly query: string;
}

const [current, setCurrent] = createSignal(parseRoute(location.hash));
addEventListener("hashchange", () => setCurrent(parseRoute(location.hash)));

/** Where the player is. */
export const route = current;

/** Goes to a screen, as following a link would. */
export function navigate(hash: string): void {
  location.hash = hash;
}

/** Goes to a screen in place of this one, so that Back and Reload do not return here. */
export function redirect(hash: string): void {
  history.replaceState(null, "", hash);
  setCurrent(parseRoute(hash));
}

function parseRoute(hash: string): Route {
  const [, screen = "", id = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { screen, id, query };
}
