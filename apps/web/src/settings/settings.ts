import { fail, ok, type Result } from "@pelman/core";

/** `system` follows the device. */
const THEMES = ["system", "light", "dark"] as const;

/** What a player can choose once, for all games. */
export interface Settings {
  /** Whether a picture puzzle opens with a look at its cards. */
  readonly preview: boolean;
  /** Whether a miss stays up until the next pick. */
  readonly holdMiss: boolean;
  /** Whether each picture bears its colour's initial. */
  readonly colourMarks: boolean;
  /** Whether a deck's sounds are played, and its words spoken. */
  readonly sound: boolean;
  readonly theme: (typeof THEMES)[number];
}

/** The settings of someone who has chosen none. */
export const DEFAULT_SETTINGS: Settings = {
  preview: true,
  holdMiss: false,
  colourMarks: false,
  sound: true,
  theme: "system",
};

/** Reads stored settings. Those that are absent get their defaults. */
export function parseSettings(text = "{}"): Result<Settings> {
  try {
    const stored = { ...DEFAULT_SETTINGS, ...JSON.parse(text) };
    const { preview, holdMiss, colourMarks, sound, theme } = stored;
    const switches = { preview, holdMiss, colourMarks, sound };
    const areSwitches = Object.values(switches).every((value) => typeof value === "boolean");
    if (areSwitches && THEMES.includes(theme)) return ok({ ...switches, theme });
  } catch {
    // Text that is not JSON is damage like any other.
  }
  return fail("settings", "The saved settings are damaged, so the defaults are in use.");
}
