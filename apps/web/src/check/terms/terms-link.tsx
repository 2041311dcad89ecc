import { type JSX, Show } from "solid-js";
import { CopyField } from "../../links/copy-field.tsx";
import { type Reach, reachOf } from "../../links/reach.ts";
import { Alert } from "../../ui/alert.tsx";
import { formatTerms, type Terms } from "./link.ts";

const PUBLISH = "Put the site on a host that your students can reach, and make the link there.";
const WARNINGS: Readonly<Partial<Record<Reach, string>>> = {
  "this-computer": `This address works only on this computer. ${PUBLISH}`,
  "this-network": `This address works only on this network, while the site is served. ${PUBLISH}`,
};

/** The link that carries some terms, with a warning if students could not follow it. */
export function TermsLink(props: { terms: Terms }): JSX.Element {
  const address = (): string => new URL(`#/check?${formatTerms(props.terms)}`, location.href).href;
  return (
    <>
      <Show when={WARNINGS[reachOf(location.href)]}>{(warning) => <Alert>{warning()}</Alert>}</Show>
      <CopyField label="The link" action="Copy the link" address={address()} />
    </>
  );
}
