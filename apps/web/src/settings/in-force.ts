import { t } from "@lingui/core/macro";
import { createSignal } from "solid-js";
import { notify } from "../notices.ts";
import { local } from "../storage/browser.ts";
import { DEFAULT_SETTINGS, parseSettings, type Settings } from "./settings.ts";

const KEY = "settings";

const [current, setCurrent] = createSignal(load());
addEventListener("storage", ({ key }) => key?.endsWith(KEY) && setCurrent(load()));

/** The player's settings, the same in every tab. */
export const settings = current;

/** Changes some settings, and keeps them. */
export function changeSettings(change: Partial<Settings>): void {
  local.set(KEY, JSON.stringify(setCurrent({ ...current(), ...change })));
}

function load(): Settings {
  const stored = parseSettings(local.get(KEY));
  if (stored.ok) return stored.value;
  notify(() => t`The saved settings are damaged, so the defaults are in use.`);
  local.remove(KEY);
  return DEFAULT_SETTINGS;
}
