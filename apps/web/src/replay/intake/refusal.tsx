import { t } from "@lingui/core/macro";
import { binaryKind, type Problem } from "@pelman/core";
import type { JSX } from "solid-js";
import { language } from "../../language/i18n.ts";
import { MAX_CARDS } from "../../play/boards.ts";
import { Alert } from "../../ui/alert.tsx";
import { withoutFlags } from "../findings/flags.ts";
import type { Recording } from "../recording.ts";
import { LogAids } from "./log-aids.tsx";
import { RecordingDrop } from "./opener.tsx";

/** Why a recording cannot be shown, and what can be tried next. */
export function Refusal({
  recording,
  problem,
}: {
  recording: Recording;
  problem: Problem;
}): JSX.Element {
  const { name, bytes } = recording;
  const couldBeLog =
    problem.code === "unreadable" && !binaryKind(bytes) && !name.endsWith(".jsonl");
  const isWorded = ["too-many-cards", "too-long"].includes(problem.code);
  return (
    <div class="stack refusal">
      <Alert>
        <bdi>{name}</bdi>: {describe(problem)}
        <bdi lang="en">{isWorded ? "" : withoutFlags(problem.message)}</bdi>
      </Alert>
      {couldBeLog && <LogAids recording={recording} />}
      <RecordingDrop compact />
    </div>
  );
}

function describe({ code }: Problem): string {
  const limit = MAX_CARDS.toLocaleString(language());
  switch (code) {
    case "too-many-cards":
      return t`Its board is past this page's limit of ${limit} cards. The pelman command can replay it.`;
    case "too-long":
      return t`It has too many picks to replay. The pelman command can still verify it.`;
    case "no-board":
      return `${t`There is no board in it to show.`} `;
    case "worker":
      return `${t`It could not be read. Are you offline?`} `;
    default:
      return "";
  }
}
