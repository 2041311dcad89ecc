import { type Accessor, createEffect, createMemo, createSignal, on } from "solid-js";
import { redirect, route } from "../../route.ts";
import { local } from "../../storage/browser.ts";
import { areUsual, formatTerms, parseTerms, type Terms, usualTerms } from "./link.ts";

const KEY = "check:terms";

/** What the page marks by. */
export interface InForce {
  /** Absent if the link cannot be used, so that nothing is marked by other terms unawares. */
  readonly terms: Accessor<Terms | undefined>;
  /** Why it cannot. */
  readonly refusal: Accessor<string | undefined>;
  choose(terms: Terms): void;
}

/** The terms of the link that was followed, or else the last ones used in this browser. */
export function createTerms(): InForce {
  const [query, setQuery] = createSignal(
    route().query || local.get(KEY) || formatTerms(usualTerms("pymatch")),
  );
  const link = createMemo((): { terms?: Terms; refusal?: string } => {
    const read = parseTerms(query());
    return read.ok ? { terms: read.value } : { refusal: read.problem.message };
  });
  createEffect(on(route, ({ screen, query }) => screen === "check" && query && setQuery(query)));
  createEffect(() => link().terms && local.set(KEY, query()));

  function choose(terms: Terms): void {
    setQuery(formatTerms(terms));
    redirect(areUsual(terms) ? "#/check" : `#/check?${query()}`);
  }
  return { terms: () => link().terms, refusal: () => link().refusal, choose };
}
