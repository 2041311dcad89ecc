import type { JSX } from "solid-js";
import { Page } from "../ui/page.tsx";

/** Grades a class's logs in the browser. */
export default function GradePage(): JSX.Element {
  return <Page title="Grade" lead="Grading is in the terminal for now: pelman grade." />;
}
