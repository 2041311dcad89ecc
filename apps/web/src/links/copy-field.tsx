import "./copy-field.css";
import { t } from "@lingui/core/macro";
import { createSignal, type JSX } from "solid-js";

/** An address, with a button that copies it. `action` is the button's name in full. */
export function CopyField(props: { label: string; action: string; address: string }): JSX.Element {
  const [outcome, setOutcome] = createSignal<{ address: string; text: string }>();
  let input: HTMLInputElement | undefined;
  async function copy(): Promise<void> {
    const { address } = props;
    input?.select();
    try {
      await navigator.clipboard.writeText(address);
      setOutcome({ address, text: t`Copied.` });
    } catch {
      // There is no clipboard on plain http, which is how a phone reaches `pelman web --host`.
      setOutcome({ address, text: t`Selected; copy it from the field.` });
    }
  }
  return (
    <div class="copy-field">
      <label class="field">
        <span>{props.label}</span>
        <input
          ref={input}
          dir="ltr"
          readonly
          value={props.address}
          onFocus={() => input?.select()}
        />
      </label>
      <button type="button" class="button" aria-label={props.action} onClick={copy}>
        {t`Copy`}
      </button>
      <span role="status">{outcome()?.address === props.address ? outcome()?.text : ""}</span>
    </div>
  );
}
