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
  readonly theme: (typeof THEMES)[number];
}

/** The settings of someone who has chosen none. */
export const DEFAULT_SETTINGS: Settings = {
  preview: true,
  holdMiss: false,
  colourMarks: false,
  theme: "system",
};

/** Reads stored settings. Those that are absent get their defaults. */
export function parseSettings(text = "{}"): Result<Settings> {
  try {
    const { preview, holdMiss, colourMarks, theme } = { ...DEFAULT_SETTINGS, ...JSON.parse(text) };
    const switches = [preview, holdMiss, colourMarks].every((value) => typeof value === "boolean");
    if (switches && THEMES.includes(theme)) return ok({ preview, holdMiss, colourMarks, theme });
  } catch {
    // Text that is not JSON is damage like any other.
  }
  return fail("settings", "The saved settings are damaged, so the defaults are in use.");
}
