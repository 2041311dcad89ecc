import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { DOORS } from "../ui/doors.tsx";
import { Icon } from "../ui/icon.tsx";

const USES = {
  decks: () => t`Your own words, pictures and sounds, to learn or to give to a class.`,
  games: () => t`Past games, daily results and personal bests.`,
  replay: () => t`Step through a recorded game, or a program's log.`,
  check: () => t`For students: find the faults in a memory game that you wrote in Python.`,
  grade: () => t`For teachers: mark a whole class's programs or logs.`,
  settings: () => t`Language, theme, sound and keys.`,
};

/** Says what is behind each of the other doors, and whom it is for. */
export function Guide(): JSX.Element {
  return (
    <section class="panel guide" aria-labelledby="guide">
      <h2 id="guide">{t`More in Pelman`}</h2>
      <ul>
        {DOORS.map(
          ([icon, [screen], label]) =>
            screen && (
              <li>
                <a href={`#/${screen}`}>
                  <Icon name={icon} />
                  <strong>{label()}</strong> <span class="hint">{USES[screen]()}</span>
                </a>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
