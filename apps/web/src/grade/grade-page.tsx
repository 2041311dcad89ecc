import "./grade.css";
import { createMemo, type JSX, Show } from "solid-js";
import { route } from "../route.ts";
import { InEnglish } from "../ui/in-english.tsx";
import { ClassPage } from "./class-page.tsx";
import { ClassesPage } from "./classes-page.tsx";
import { openClass } from "./open-class.ts";

/** The classes that this browser keeps, or the one that the address names. */
export default function GradePage(): JSX.Element {
  const id = createMemo(() => route().id);
  return (
    <InEnglish>
      <Show when={id()} keyed fallback={<ClassesPage />}>
        {(named) => <ClassPage open={openClass(named)} />}
      </Show>
    </InEnglish>
  );
}
